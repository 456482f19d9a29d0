#pragma once

#include "server/store/database.hpp"

namespace taflhall::store {

/// What has happened to games, in the order of its commits, and how far each consumer has read.
/// An entry is kept until every consumer has passed it.
class Feed {
 public:
  /// Stored by these letters.
  enum class Kind : char {
    started = 's',  // both seats are taken
    moved = 'm',    // in a correspondence game
    ended = 'e',    // or was called off before it started
    rematch_agreed = 'r',
    challenged = 'c',
    offered = 'o',       // in a correspondence game, or to a player who is not at the board
    offer_closed = 'w',  // withdrawn or declined
    taken_back = 't',    // in a correspondence game
    rescheduled = 'd',   // such a game's deadline has moved, and the turn has not
  };

  struct Entry {
    std::int64_t number = 0;  // rises by one
    Kind kind{};
    std::string game;
    std::int64_t seq = 0;  // how far the game's log had come
    std::int64_t at_ms = 0;
    std::string circumstances;  // a stored::News
  };

  using Effects = std::function<void(Sql&)>;

  explicit Feed(Database& database) : database_(database) {}

  /// Gives a new consumer a cursor at the present end. One that has a cursor keeps it.
  Task<> enrol(std::string consumer);
  /// Deletes its cursor, so that no entry is kept for it.
  Task<> retire(std::string consumer);

  /// The oldest entries that it has not passed.
  Task<std::vector<Entry>> unread(std::string consumer, std::int64_t limit);

  static bool has_unread(Sql& sql, std::string_view consumer, Kind kind);

  /// Moves the cursor past the entries `first` to `last` and runs `effects`, if any, in one
  /// transaction. Does neither if the cursor has moved since those entries were read.
  Task<> pass(std::string consumer, std::int64_t first, std::int64_t last, Effects effects);

  /// For the log, inside the transaction that appends the events. It numbers the entry.
  static void write(Sql& sql, const Entry& entry);

 private:
  Database& database_;
};

}  // namespace taflhall::store
