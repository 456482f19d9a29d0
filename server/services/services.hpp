#pragma once

#include "server/metrics/metrics.hpp"
#include "server/operations/dispatcher.hpp"
#include "server/services/heavy_work.hpp"
#include "server/services/settings.hpp"
#include "server/store/store.hpp"
#include "server/time/timers.hpp"

namespace taflhall::server {

/// What every feature is given. Tests supply their own time and their own loop.
struct Services {
  store::Store& store;
  Metrics& metrics;
  std::function<Time()> now;
  Post post;
  Settings settings;

  // A feature adds itself to these as it is constructed.
  Dispatcher operations;
  Timers timers;

  HeavyWork work{post, now, settings};
};

}  // namespace taflhall::server
