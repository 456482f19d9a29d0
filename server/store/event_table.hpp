#pragma once

#include <limits>
#include <span>

#include "server/store/sql.hpp"

/// The rows of the log: the one table that each database keeps in its own way.
namespace taflhall::store::event_table {

struct Cursor {
  std::string game;
  std::int64_t seq = 0;
  /// If there are more, this many are given, but which ones is not said.
  std::int64_t most = std::numeric_limits<std::int32_t>::max();
};

struct Addition {
  std::string_view game;
  std::int64_t after_seq = 0;
  std::span<const std::string> events;
};

/// Whether each was made, which it is only at the head of its log. No two may be to one game.
std::vector<bool> add(Sql& sql, std::span<const Addition> additions);

/// The events after each cursor.
std::vector<std::vector<std::string>> read(Sql& sql, std::span<const Cursor> cursors);

}  // namespace taflhall::store::event_table
