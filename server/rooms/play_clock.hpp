#pragma once

#include "server/game/hold.hpp"
#include "server/services/services.hpp"

namespace taflhall::server {

/// Keeps play time, which is what game clocks run on. It resumes from the stored heartbeat, and
/// stands still while the server does or that cannot be written, so downtime is charged to nobody.
/// Nodes that share a store each adopt the furthest play time that they hear of.
class PlayClock {
 public:
  static constexpr Duration beat_period = std::chrono::seconds(1);
  static constexpr std::int64_t max_games_a_beat = 2000;
  /// A stall or an outage of this length is followed by a hold, as a restart is.
  static constexpr Duration long_pause = std::chrono::seconds(3);

  explicit PlayClock(Services& services);

  PlayTime now();
  /// The latest.
  [[nodiscard]] const Hold& hold() const { return hold_; }

  /// Moves on to `reached`, if that is further.
  void catch_up(PlayTime reached);

  /// Whether this node has stalled, and has yet to learn if others played on. A move stamped with
  /// its time would charge the stall to the opponent.
  bool may_be_behind();
  /// Waits for a beat. False if the store did not answer.
  Task<bool> ask_other_nodes();

  /// Gets each game whose deadline is near, so that a flag falls with nobody connected.
  Signal<const std::string&> on_deadline_near;

 private:
  void tick();
  Task<> beat();
  void hear_heartbeat(PlayTime theirs, PlayTime their_start);
  void stop();
  void note_pause(Duration length);
  void start_hold();
  void rejoin();

  const Services& services_;
  PlayTime play_;
  PlayTime started_;  // when the longest-running node did
  Hold hold_;
  Time read_at_;
  Duration missed_;
  Time last_beat_;
  bool is_beating_ = false;
  std::optional<Time> stopped_at_;

  /// One that the other nodes may not have shared.
  struct Pause {
    PlayTime from;
    bool is_long = false;
    Duration played_elsewhere{};
  };
  std::optional<Pause> pause_;
  std::vector<Promise<bool>> askers_;  // one a room at most
};

}  // namespace taflhall::server
