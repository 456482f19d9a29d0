#pragma once

#include "server/time/time.hpp"

namespace taflhall {

/// Turns the readings of a steady clock into the time for which the reader has run. The reader
/// looks every tick, so a long gap means that it was stopped, suspended or starved.
class StallFilter {
 public:
  using Reading = std::chrono::nanoseconds;
  static constexpr Duration shortest_stall{500};
  /// It may have run this long after its last look.
  static constexpr Duration counted_of_a_stall{100};

  explicit StallFilter(Reading start) : last_(start) {}

  /// The reading, less every stall so far.
  Reading filter(Reading reading);
  [[nodiscard]] Reading missed() const { return missed_; }

 private:
  Reading last_;
  Reading missed_{};
};

/// A steady clock that stands still while the network thread does, and is for that thread alone.
struct RunningClock {
  using duration = StallFilter::Reading;
  using rep = duration::rep;
  using period = duration::period;
  using time_point = std::chrono::time_point<RunningClock>;
  static constexpr bool is_steady = true;

  static time_point now();
};

/// RunningClock, counted from the date at start-up.
Time running_time();
/// How much RunningClock had left out when it was last read.
Duration missed_time();
Time wall_time();

}  // namespace taflhall
