#pragma once

#include <functional>
#include <vector>

#include "server/time/time.hpp"

namespace taflhall {

/// Work that recurs. Time is an argument, so a test can let a month pass at once.
class Timers {
 public:
  /// How often the owner calls `tick`.
  static constexpr Duration tick_period{100};

  /// `work` runs on the first tick, and then on the first after each period.
  void every(Duration period, std::function<void()> work) {
    timers_.push_back({period, std::move(work)});
  }
  void on_each_tick(std::function<void()> work) { every(Duration::zero(), std::move(work)); }

  void tick(Time now) {
    for (Timer& timer : timers_) {
      if (!has_passed(timer.period, timer.last_run, now)) continue;
      timer.last_run = now;
      timer.work();
    }
  }

 private:
  struct Timer {
    Duration period;
    std::function<void()> work;
    Time last_run;
  };

  std::vector<Timer> timers_;
};

}  // namespace taflhall
