#pragma once

#include "server/store/deadlines.hpp"
#include "server/store/event_table.hpp"
#include "server/store/feed.hpp"
#include "server/store/game_index.hpp"
#include "server/store/gatherer.hpp"

namespace taflhall::store {

enum class Appended { committed, conflict, refused };

/// Each game's events, numbered from 1. Their text means nothing to the store.
class GameLog {
 public:
  struct Append {
    std::string game;
    std::int64_t expected_seq = 0;  // the last event that the writer knows of
    std::vector<std::string> events;
    std::optional<Listing> listing;  // when the events change how the game is listed
    std::function<void(Sql&)>
        after_listing;  // on the store's thread, for what is derived from that
    std::optional<Deadlines::Change> deadline;
    /// Each runs in the transaction, on the store's thread, and gives one more event.
    std::vector<std::function<std::string(Sql&)>> consequences;
    std::vector<Feed::Kind> news;  // what the feed is told
    std::string circumstances;     // of that
    std::int64_t at_ms = 0;
    /// If there is one, it runs first in the transaction, on the store's thread, and false refuses
    /// the append. It sees every append that was queued before this one.
    std::function<bool(Sql&)> condition;
  };

  explicit GameLog(Database& database);

  /// All or nothing. A Failure means that the outcome is unknown: read the log to find out. A
  /// game's append must be answered before this store is given its next.
  Task<Appended> append(Append append);

  Task<std::vector<std::string>> read(std::string game, std::int64_t after_seq);
  /// The whole log, or nothing if it has more than `most` events. That is found out cheaply.
  Task<std::optional<std::vector<std::string>>> read_if_short(std::string game, std::int64_t most);

 private:
  Gatherer<Append, Appended> appends_;
  Gatherer<event_table::Cursor, std::vector<std::string>> reads_;
};

}  // namespace taflhall::store
