#pragma once

#include "server/accounts/known_addresses.hpp"
#include "server/services/quota.hpp"
#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// The start of a conversation: a new guest arrives, or a player returns with a token.
class Greeting {
 public:
  static constexpr Rate new_guests_by_address{300, std::chrono::seconds(10)};

  Greeting(Services& services, OnlinePlayers& online, KnownAddresses& known)
      : services_(services), online_(online), known_(known) {
    services.operations.add(this, &Greeting::hello);
  }

  Task<protocol::Welcome> hello(const Actor& actor, const protocol::Hello& request);

 private:
  Task<protocol::Welcome> admit_guest(const Actor& actor, const std::string& name, bool is_bot);
  Task<protocol::Welcome> admit_by_token(const Actor& actor, const std::string& token, bool is_bot);
  protocol::Welcome welcome(const Actor& actor, const store::PlayerRecord& player,
                            const std::string& token);

  Services& services_;
  OnlinePlayers& online_;
  KnownAddresses& known_;
  Quota new_guests_{services_, new_guests_by_address, {"error.too_many_guests"}};
};

}  // namespace taflhall::server
