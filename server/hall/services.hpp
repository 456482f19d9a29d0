#pragma once

#include "server/hall/settings.hpp"
#include "server/metrics/metrics.hpp"
#include "server/store/store.hpp"

namespace taflhall::hall {

/// The world outside the hall. Tests supply their own time and their own loop.
struct Services {
  store::Store& store;
  Metrics& metrics;
  std::function<Time()> now;
  store::Post post;
  Settings settings;
};

}  // namespace taflhall::hall
