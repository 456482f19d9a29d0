#pragma once

#include "server/hall/services.hpp"

namespace taflhall::hall {

/// Keeps play time, which is what game clocks run on. It resumes from the stored heartbeat, and
/// stands still while that cannot be written, so downtime is charged to nobody. Nodes that share
/// a store each adopt the furthest play time that they hear of, so their wall clocks need not
/// agree.
class Timekeeper {
 public:
  static constexpr Duration beat_period = std::chrono::seconds(1);
  static constexpr std::int64_t max_games_a_beat = 2000;

  /// Gets each game whose deadline is near, so that a flag falls with nobody connected.
  using Wake = std::function<void(const std::string& game)>;

  explicit Timekeeper(const Services& services)
      : services_(services),
        play_(Duration(services.store.database.heartbeat_at_start())),
        read_at_(services.now()) {}

  PlayTime now();
  void tick(const Wake& wake);
  /// Moves on to `reached`, if that is further.
  void catch_up(PlayTime reached);
  void hear_heartbeat(PlayTime theirs);

 private:
  const Services& services_;
  PlayTime play_;
  Time read_at_;
  Time last_beat_;
  bool is_beating_ = false;
  bool is_stopped_ = false;
};

}  // namespace taflhall::hall
