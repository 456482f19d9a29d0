#pragma once

#include "server/store/sql.hpp"

/// The .otg text of each imported game that has more than its log can say. It is apart from the log
/// so that a game's loading does not grow with its comments.
namespace taflhall::server::annotated_records {

inline void put(store::Sql& sql, std::string_view game, std::string_view otg) {
  sql.perform("INSERT INTO annotated_records (game, otg) VALUES (?1, ?2) ON CONFLICT DO NOTHING",
              {game, otg});
}

inline std::optional<std::string> find(store::Sql& sql, std::string_view game) {
  auto rows = sql.query("SELECT otg FROM annotated_records WHERE game = ?1", {game});
  return rows.empty() ? std::nullopt : std::optional(rows[0].text(0));
}

}  // namespace taflhall::server::annotated_records
