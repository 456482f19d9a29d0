#pragma once

#include "server/store/deadlines.hpp"
#include "server/store/game_index.hpp"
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

  explicit GameLog(Database& database) : database_(database) {}

  /// All or nothing. A Failure means that the outcome is unknown: read the log to find out.
  void append(Append append, Callback<Appended> done);

  void read(std::string game, std::int64_t after_seq, Callback<std::vector<std::string>> done);

 private:
  Database& database_;
};

}  // namespace taflhall::store
