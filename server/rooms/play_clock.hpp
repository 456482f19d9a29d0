#pragma once

#include "server/services/services.hpp"

namespace taflhall::server {

/// Keeps play time, which is what game clocks run on. It resumes from the stored heartbeat, and
/// stands still while that cannot be written, so downtime is charged to nobody. Nodes that share
/// a store each adopt the furthest play time that they hear of, so their wall clocks need not
/// agree.
class PlayClock {
 public:
  static constexpr Duration beat_period = std::chrono::seconds(1);
  static constexpr std::int64_t max_games_a_beat = 2000;

  explicit PlayClock(Services& services);

  PlayTime now();

  /// Moves on to `reached`, if that is further.
  void catch_up(PlayTime reached);

  /// Gets each game whose deadline is near, so that a flag falls with nobody connected.
  Signal<const std::string&> on_deadline_near;

 private:
  void tick();
  Task<> beat();
  void hear_heartbeat(PlayTime theirs);

  const Services& services_;
  PlayTime play_;
  Time read_at_;
  Time last_beat_;
  bool is_beating_ = false;
  bool is_stopped_ = false;
};

}  // namespace taflhall::server
