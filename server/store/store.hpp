#pragma once

#include "server/store/accounts.hpp"
#include "server/store/chat.hpp"
#include "server/store/game_log.hpp"
#include "server/store/postgresql/nodes.hpp"

namespace taflhall::store {

/// Everything that outlives the process.
struct Store {
  Store(const Location& location, const Post& post, Stopwatch time_write = {})
      : database(location, post, std::move(time_write)) {}

  Database database;
  GameLog log{database};
  GameIndex games{database};
  Deadlines deadlines{database};
  Chat chat{database};
  Players players{database};
  Accounts accounts{database};
  Ratings ratings{database};
  Nodes nodes{database};  // only if it is shared
};

}  // namespace taflhall::store
