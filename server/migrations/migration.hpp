#pragma once

#include <chrono>

#include "server/store/sql.hpp"

namespace taflhall::store {

/// Logs how far some long work has come: at its start and end, and once a second in between.
class Progress {
 public:
  Progress(std::string what, std::int64_t total) : what_(std::move(what)), total_(total) {}

  void advance(std::int64_t count);

 private:
  std::string what_;
  std::int64_t total_;
  std::int64_t done_ = 0;
  std::optional<std::chrono::steady_clock::time_point> last_shown_;
};

/// Takes a database from one format to the next, in the order of its members. A released one is
/// never edited.
struct Migration {
  const char* shared;
  const char* sqlite;
  const char* postgresql;
  /// For what SQL cannot compute. It should work a page at a time, since PostgreSQL ends a
  /// transaction that is idle for three seconds.
  void (*code)(Sql&) = nullptr;
};

extern const Migration to_format_1;
extern const Migration to_format_2;

/// Makes every player's name keys again.
void recompute_name_keys(Sql& sql);
/// Does so if they were made with other Unicode tables, as after an upgrade of the system.
void refresh_name_keys(Sql& sql);

/// Gives a deadline to each correspondence game that awaits a first move, which format 1 did not.
void add_first_move_deadlines(Sql& sql);

/// Makes the games of format 1 searchable, and counts them in their players' tallies.
void index_games_for_search(Sql& sql);

std::optional<std::string> read_meta(Sql& sql, std::string_view name);
void write_meta(Sql& sql, std::string_view name, std::string_view value);

/// Marks the points of rating history that came from private games, which format 1 did not.
void mark_private_ratings(Sql& sql);

}  // namespace taflhall::store
