#include "server/time/running_clock.hpp"

#include <ctime>
#include <utility>

namespace taflhall {
namespace {

/// Unlike std::chrono::steady_clock it runs through a suspend, which so shows as a stall.
StallFilter::Reading time_since_boot() {
#ifdef CLOCK_BOOTTIME
  timespec time{};
  clock_gettime(CLOCK_BOOTTIME, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
#else
  return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

StallFilter& stalls() {
  static StallFilter filter(time_since_boot());
  return filter;
}

}  // namespace

StallFilter::Reading StallFilter::filter(Reading reading) {
  const Reading gap = reading - std::exchange(last_, reading);
  if (gap >= shortest_stall) missed_ += gap - counted_of_a_stall;
  return reading - missed_;
}

RunningClock::time_point RunningClock::now() {
  StallFilter& filter = stalls();  // made before the reading is taken
  return time_point(filter.filter(time_since_boot()));
}

Time running_time() {
  const auto running = std::chrono::floor<Duration>(RunningClock::now().time_since_epoch());
  static const Time origin = wall_time() - running;
  return origin + running;
}

Duration missed_time() { return std::chrono::floor<Duration>(stalls().missed()); }

Time wall_time() { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }

}  // namespace taflhall
