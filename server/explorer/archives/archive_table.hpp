#pragma once

#include "core/records/replay.hpp"
#include "server/store/sql.hpp"

namespace taflhall::server::explorer {

/// A game from one of the operator's archives: its main line, and nothing that annotates it.
struct ArchivedGame {
  std::int64_t number = 0;  // from 1, with no gaps
  std::string fingerprint;
  std::string variant;  // an id or a rules string
  std::string setup;    // empty for the variant's start
  std::string moves;
  std::optional<core::Outcome> outcome;
  core::PerSide<std::string> names;  // these and the date are empty if unknown
  std::string date;

  static ArchivedGame of(const core::records::RecordedGame& recorded);

  /// None if it is damaged.
  [[nodiscard]] std::optional<core::Position> start(const core::Profile& profile) const;
};

namespace archive_table {

/// False if the game is there already, or is one of the server's own. Records with one fingerprint
/// are one game unless both give a name or a date and differ in it.
bool add(store::Sql& sql, const ArchivedGame& game);

/// Including both.
std::vector<ArchivedGame> between(store::Sql& sql, std::int64_t first, std::int64_t last);

std::int64_t count(store::Sql& sql);

}  // namespace archive_table
}  // namespace taflhall::server::explorer
