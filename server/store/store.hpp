#pragma once

#include "server/store/accounts.hpp"
#include "server/store/chat.hpp"
#include "server/store/game_log.hpp"

namespace taflhall::store {

/// Everything that outlives the process.
struct Store {
  Store(const std::filesystem::path& file, const Post& post, Stopwatch time_write = {})
      : database(file, post, std::move(time_write)) {}

  Database database;
  GameLog log{database};
  GameIndex games{database};
  Deadlines deadlines{database};
  Chat chat{database};
  Players players{database};
  Accounts accounts{database};
  Ratings ratings{database};
};

}  // namespace taflhall::store
