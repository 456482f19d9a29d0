#pragma once

#include <unordered_set>

#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// An untimed game that neither player follows goes dormant: it is kept, but not counted or shown
/// in the lobby until one returns. A node writes only when the first of its players comes to a
/// game and when the last leaves it. After a start or a failure, which may have lost a leaving,
/// it counts every game as just left and then vouches for its own again.
class Dormancy {
 public:
  static constexpr Duration absence = std::chrono::minutes(15);
  static constexpr Duration repair_period = std::chrono::minutes(5);
  static constexpr Duration sweep_period = std::chrono::seconds(10);
  static constexpr std::int64_t games_a_write = 200;

  Dormancy(Services& services, Rooms& rooms);

  /// This node has woken games, or made some dormant.
  Signal<> on_change;

 private:
  void note(const std::string& game, const store::Attendance& here);
  void note_change(const std::string& game);
  void repair();
  Task<> write();
  Task<> release_some();
  Task<> write_changes();
  Task<> sweep_some();

  const Services& services_;
  Rooms& rooms_;
  std::unordered_set<std::string> attended_;  // bounded by the rooms in memory
  std::unordered_set<std::string> changed_;   // yet to be written; bounded by --max-games
  bool needs_repair_ = true;
  bool has_lost_changes_ = false;  // so a sweep might take a game that a player has come back to
  bool is_release_due_ = false;
  bool is_sweep_due_ = false;
  bool is_writing_ = false;
};

}  // namespace taflhall::server
