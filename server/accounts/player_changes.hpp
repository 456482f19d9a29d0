#pragma once

#include "server/rooms/rooms.hpp"
#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// Brings connections into line with what the operator, or another node, has done to their players:
/// a sign-out, a ban, a new name, a new role.
class PlayerChanges {
 public:
  static constexpr Duration poll_period = std::chrono::seconds(3);
  static constexpr std::int64_t max_changes_a_poll = 1000;

  PlayerChanges(Services& services, const OnlinePlayers& online, Rooms& rooms);

 private:
  Task<> poll();
  Task<> check_token(std::shared_ptr<Session> session, std::int64_t change_number);

  const protocol::SiteFacts& site_;
  store::Players& players_;
  const OnlinePlayers& online_;
  Rooms& rooms_;
  std::optional<std::int64_t> last_change_;
};

}  // namespace taflhall::server
