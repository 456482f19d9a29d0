#pragma once

#include "server/rooms/rooms.hpp"
#include "server/services/quota.hpp"
#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// Keeps two players out of each other's games once either has blocked the other. Each session
/// holds its own player's list, by which chat is left out.
class Blocks {
 public:
  static constexpr std::int64_t max_by_player = 200;
  static constexpr Rate changes_by_player{60, std::chrono::seconds(10)};

  Blocks(Services& services, const OnlinePlayers& online, Rooms& rooms);

  Task<protocol::Ok> block(const Actor& actor, const protocol::Block& request);
  Task<protocol::Ok> unblock(const Actor& actor, const protocol::Unblock& request);
  Task<protocol::Blocks> list(const Actor& actor, const protocol::GetBlocks& request);

 private:
  Task<protocol::Ok> change(const Actor& actor, const std::string& id_or_name, bool is_blocked);
  Task<> close_challenges(std::string from, std::string to, Command closing);

  const Services& services_;
  const OnlinePlayers& online_;
  Rooms& rooms_;
  Quota changes_{services_, changes_by_player, {"error.too_many_block_changes"}};
};

}  // namespace taflhall::server
