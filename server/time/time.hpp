#pragma once

#include <chrono>
#include <cstdint>

namespace taflhall {

using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

/// What game clocks run on: it stands still while no server is alive. See PlayClock.
struct PlayEpoch;
using PlayTime = std::chrono::time_point<PlayEpoch, Duration>;

template <class Clock>
constexpr std::int64_t to_ms(std::chrono::time_point<Clock, Duration> time) {
  return time.time_since_epoch().count();
}

/// Also true of a date that the wall clock has been set back past, so that nothing waits for it.
constexpr bool has_passed(Duration period, Time since, Time now) {
  return now < since || now - since >= period;
}

}  // namespace taflhall
