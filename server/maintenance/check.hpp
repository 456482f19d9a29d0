#pragma once

#include <functional>

#include "server/store/location.hpp"

namespace taflhall::store {

struct CheckTotals {
  std::int64_t games = 0;
  std::int64_t events = 0;
  std::int64_t faults = 0;
};

/// Reads one moment of the whole store, replays every game, and compares the index with the logs.
/// It gives `report` a line for each fault. It migrates nothing, and servers may be running. Throws
/// a runtime_error if the store cannot be read through.
CheckTotals check_store(const Location& location,
                        const std::function<void(const std::string&)>& report);

}  // namespace taflhall::store
