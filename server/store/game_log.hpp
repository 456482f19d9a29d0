#pragma once

#include "server/store/deadlines.hpp"
#include "server/store/event_table.hpp"
#include "server/store/game_index.hpp"
#include "server/store/gatherer.hpp"
#include "server/store/ratings.hpp"

namespace taflhall::store {

enum class Appended { committed, conflict };

/// Each game's events, numbered from 1. Their text means nothing to the store.
class GameLog {
 public:
  struct Append {
    std::string game;
    std::int64_t expected_seq = 0;  // the last event that the writer knows of
    std::vector<std::string> events;
    std::optional<Listing> listing;  // when the events change how the game is listed
    std::optional<Deadlines::Change> deadline;
    std::optional<Settlement> settlement;  // which adds one more event
  };

  explicit GameLog(Database& database);

  /// All or nothing. A Failure means that the outcome is unknown: read the log to find out. A
  /// game's append must be answered before this store is given its next.
  void append(Append append, Callback<Appended> done);

  void read(std::string game, std::int64_t after_seq, Callback<std::vector<std::string>> done);

 private:
  Gatherer<Append, Appended> appends_;
  Gatherer<event_table::Cursor, std::vector<std::string>> reads_;
};

}  // namespace taflhall::store
