#pragma once

#include "server/lobby/dormancy.hpp"
#include "server/rooms/rooms.hpp"
#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// The open and live public games. One reading serves everyone who is waiting or subscribed, so
/// its cost does not grow with their number, and a move only marks it stale.
class Lobby {
 public:
  static constexpr std::int64_t page_size = 24;
  static constexpr std::size_t most_recent = 4;
  /// How many of the latest finished games are looked through for those, since many are called off.
  static constexpr std::int64_t recent_candidates = 100;
  static constexpr Duration update_period = std::chrono::seconds(1);

  Lobby(Services& services, const OnlinePlayers& online, Rooms& rooms);

  Task<protocol::Lobby> get(const Actor& actor, const protocol::GetLobby& request);

 private:
  void tick();
  void broadcast();
  void add_presence();
  void subscribe(Session& session);
  Task<> refresh();
  Task<> read_view();
  Task<Rooms::Cards> read_recent();

  const Services& services_;
  const OnlinePlayers& online_;
  Rooms& rooms_;
  Dormancy dormancy_;
  protocol::Lobby view_;
  std::unordered_set<std::string> hosts_elsewhere_;  // on other nodes, as of the last reading
  std::string broadcast_frame_;
  Broadcast subscribers_;
  std::vector<Promise<>> callers_;  // waiting for a reading that starts after they asked
  Time last_update_;
  bool is_stale_ = true;
  bool is_refreshing_ = false;
  bool is_update_due_ = false;
};

}  // namespace taflhall::server
