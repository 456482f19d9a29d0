#pragma once

#include "server/puzzles/stock.hpp"

namespace taflhall::server {

struct PuzzleWanted {
  std::string player;
  std::string variant;
  std::optional<std::string> theme;
  std::optional<std::string> passed_over;
  std::int64_t at_ms = 0;
};

/// It is drawn from this many, so that a solver who passes one over gets another.
inline constexpr std::size_t nearest_puzzles = 8;

/// One near the solver's rating. It is one that they have tried, or else passed over, only if there
/// is no other.
std::optional<puzzle_stock::Item> choose_puzzle(store::Sql& sql, const PuzzleWanted& wanted);

}  // namespace taflhall::server
