#pragma once

#include "core/rules/game.hpp"
#include "server/http/query.hpp"

/// The query of `GET /api/explorer`. What cannot be read throws a Refusal.
namespace taflhall::server::explorer {

/// Which games to look among.
struct Filter {
  bool has_server = true;
  bool has_archives = true;
  std::optional<std::string> player;  // of the server's
  std::optional<core::Side> side;     // theirs

  /// `player` must be an id by now.
  [[nodiscard]] std::vector<std::string> shelves() const;
};

/// The position, by way of moves that have yet to be checked.
struct AskedLine {
  core::Game start;
  std::vector<std::string> moves;
};

AskedLine line_asked_for(const http::Query& query);

Filter filter_asked_for(const http::Query& query, const core::Profile& profile);

}  // namespace taflhall::server::explorer
