#pragma once

#include "server/hall/time.hpp"
#include "server/store/store.hpp"

namespace taflhall::hall {

struct Settings {
  bool is_loopback = false;
};

/// The world outside the hall. Tests supply their own time and their own loop.
struct Services {
  store::Store& store;
  std::function<Time()> now;
  store::Post post;
  Settings settings;
};

}  // namespace taflhall::hall
