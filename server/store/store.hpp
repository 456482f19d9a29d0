#pragma once

#include "server/store/game_log.hpp"
#include "server/store/players.hpp"

namespace taflhall::store {

/// Everything that outlives the process.
struct Store {
  Store(const std::filesystem::path& file, const Post& post, Stopwatch time_write = {})
      : database(file, post, std::move(time_write)) {}

  Database database;
  GameLog log{database};
  GameIndex games{database};
  Players players{database};
};

}  // namespace taflhall::store
