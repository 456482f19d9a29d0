#pragma once

#include <unordered_map>
#include <unordered_set>

#include "core/puzzles/puzzle.hpp"
#include "server/ratings/glicko.hpp"
#include "server/store/sql.hpp"

/// The ratings of puzzles and of solvers, and the first tries that made them.
namespace taflhall::server::puzzle_scores {

/// A puzzle's starting difficulty is a fair guess, unlike a newcomer's 1500.
inline constexpr double first_deviation_of_puzzle = 150;

struct Score {
  glicko::Rating rating;
  std::int64_t tries = 0;
  std::int64_t solved = 0;
};

struct FirstTry {
  bool is_solved = false;
  std::int64_t change = 0;
  bool is_fresh = false;  // this call stored it
};

/// How one player stands with one puzzle.
struct Encounter {
  Score puzzle;
  Score solver;
  std::optional<FirstTry> first_try;
};

struct Try {
  std::string player;
  bool is_solved = false;
  bool rates_puzzle = false;
  std::int64_t at_ms = 0;
};

Score of_solver(store::Sql& sql, std::string_view player, std::string_view variant,
                std::int64_t at_ms);
Encounter between(store::Sql& sql, std::string_view player, const core::puzzles::Puzzle& puzzle,
                  std::int64_t at_ms);

/// Changes nothing unless it is the player's first try.
Encounter settle(store::Sql& sql, const core::puzzles::Puzzle& puzzle, const Try& tried);

/// By id, of the puzzles whose rating has moved.
std::unordered_map<std::string, double> puzzle_ratings(store::Sql& sql, std::string_view variant);
std::unordered_set<std::string> tried_by(store::Sql& sql, std::string_view player,
                                         std::string_view variant);
/// When each of the latest tries was, and the solver's rating after it; oldest first.
std::vector<std::pair<std::int64_t, std::int64_t>> history(store::Sql& sql, std::string_view player,
                                                           std::string_view variant,
                                                           std::int64_t limit);

void erase(store::Sql& sql, std::string_view player);

}  // namespace taflhall::server::puzzle_scores
