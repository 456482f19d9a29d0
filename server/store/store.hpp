#pragma once

#include "server/store/chat.hpp"
#include "server/store/game_log.hpp"
#include "server/store/players.hpp"
#include "server/store/postgresql/nodes.hpp"

namespace taflhall::store {

/// The database, and the tables that several features share. A feature keeps its own beside it.
struct Store {
  Store(const Location& location, const Post& post, Stopwatch time_write = {})
      : database(location, post, std::move(time_write)) {}

  Database database;
  GameLog log{database};
  GameIndex games{database};
  Deadlines deadlines{database};
  Feed feed{database};
  Chat chat{database};
  Players players{database};
  Nodes nodes{database};  // only if it is shared
};

}  // namespace taflhall::store
