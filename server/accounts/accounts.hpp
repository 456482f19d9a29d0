#pragma once

#include "server/accounts/account_table.hpp"
#include "server/accounts/departures.hpp"
#include "server/accounts/passwords.hpp"
#include "server/rooms/rooms.hpp"
#include "server/services/quota.hpp"
#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// A player's name, password and tokens.
class Accounts {
 public:
  /// Each is written into every game that the guest is playing.
  static constexpr Rate renames_by_player{10, std::chrono::minutes(1)};

  Accounts(Services& services, const OnlinePlayers& online, Rooms& rooms, KnownAddresses& known);

  Task<protocol::Ok> rename(const Actor& actor, const protocol::Rename& request);
  Task<protocol::Account> register_guest(const Actor& actor, const protocol::Register& request);
  Task<protocol::Account> sign_in(const Actor& actor, const protocol::SignIn& request);
  Task<protocol::Ok> sign_out(const Actor& actor, const protocol::SignOut& request);
  Task<protocol::Ok> change_password(const Actor& actor, const protocol::ChangePassword& request);
  Task<protocol::Ok> delete_account(const Actor& actor, const protocol::DeleteAccount& request);

  /// The actor's account, if this is its password. Throws a Refusal if not.
  Task<store::PlayerRecord> authenticate_self(const Actor& actor, const std::string& password);
  Passwords& passwords() { return passwords_; }

 private:
  void show_new_name(const Actor& actor, const store::PlayerRecord& renamed);
  void dismiss_sessions(const Actor& actor, std::function<bool(const Session&)> is_revoked);

  const Services& services_;
  const OnlinePlayers& online_;
  Rooms& rooms_;
  AccountTable table_{services_.store};
  Passwords passwords_;
  Quota renames_{services_, renames_by_player, {"error.too_many_renames"}};
  Departures departures_;
};

}  // namespace taflhall::server
