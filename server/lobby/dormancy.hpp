#pragma once

#include <unordered_set>

#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// An untimed game that neither player follows goes dormant: it is kept, but not counted or shown
/// in the lobby until one returns. Each node vouches for the games that its own players are at.
class Dormancy {
 public:
  static constexpr Duration absence = std::chrono::minutes(15);
  static constexpr Duration vouch_period = std::chrono::minutes(5);
  static constexpr Duration sweep_period = std::chrono::seconds(10);
  static constexpr std::int64_t games_a_write = 200;

  Dormancy(Services& services, Rooms& rooms);

  /// This node has woken games, or made some dormant.
  Signal<> on_change;

 private:
  void note(const std::string& game, const store::Attendance& here);
  void note(const GameState& game);
  Task<> write();

  const Services& services_;
  Rooms& rooms_;
  std::unordered_set<std::string> seen_;  // yet to be written; bounded by the rooms in memory
  bool is_sweep_due_ = false;
  bool is_writing_ = false;
};

}  // namespace taflhall::server
