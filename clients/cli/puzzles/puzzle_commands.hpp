#pragma once

#include "clients/cli/session/session.hpp"

namespace taflhall::cli {

struct PuzzleOptions {
  std::optional<std::string> subject;  // a variant's id or a puzzle's
  std::optional<std::string> theme;
  bool is_daily = false;
};

void solve_puzzles(Session& session, Console& console, const PuzzleOptions& options);
void list_puzzles(Session& session, Console& console);

}  // namespace taflhall::cli
