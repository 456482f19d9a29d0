#include "server/puzzles/scores.hpp"

#include <algorithm>

#include "server/ratings/rating_columns.hpp"
#include "server/store/players.hpp"

namespace taflhall::server::puzzle_scores {
namespace {

using core::puzzles::Puzzle;
using store::Row;
using store::Sql;

Score score_in(const Row& row) { return {rating_at_start_of(row), row.integer(3), row.integer(4)}; }

Score of_puzzle(Sql& sql, const Puzzle& puzzle) {
  const auto rows = sql.query(
      "SELECT rating, deviation, volatility, tries, solved FROM puzzle_ratings WHERE puzzle = ?1",
      {puzzle.id});
  if (!rows.empty()) return score_in(rows.front());
  return {{static_cast<double>(puzzle.difficulty), first_deviation_of_puzzle}};
}

Score after_try(const Score& own, const Score& other, bool has_won, bool is_solved) {
  const glicko::Encounter encounter{other.rating, has_won ? 1.0 : 0.0};
  return {glicko::rate(own.rating, std::span(&encounter, 1)), own.tries + 1,
          own.solved + (is_solved ? 1 : 0)};
}

void store_solver(Sql& sql, std::string_view variant, const Score& score, const Try& tried) {
  sql.perform(
      "INSERT INTO solver_ratings "
      "(player, variant, rating, deviation, volatility, tries, solved, rated_ms) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (player, variant) DO UPDATE "
      "SET rating = ?3, deviation = ?4, volatility = ?5, tries = ?6, solved = ?7, rated_ms = ?8",
      {tried.player, variant, to_parts(score.rating.value), to_parts(score.rating.deviation),
       to_parts(score.rating.volatility), score.tries, score.solved, tried.at_ms});
}

void store_puzzle(Sql& sql, const Puzzle& puzzle, const Score& score) {
  sql.perform(
      "INSERT INTO puzzle_ratings (puzzle, variant, rating, deviation, volatility, tries, solved) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (puzzle) DO UPDATE "
      "SET rating = ?3, deviation = ?4, volatility = ?5, tries = ?6, solved = ?7",
      {puzzle.id, puzzle.rules->profile().id, to_parts(score.rating.value),
       to_parts(score.rating.deviation), to_parts(score.rating.volatility), score.tries,
       score.solved});
}

}  // namespace

Score of_solver(Sql& sql, std::string_view player, std::string_view variant, std::int64_t at_ms) {
  const auto rows = sql.query(
      "SELECT rating, deviation, volatility, tries, solved, rated_ms FROM solver_ratings "
      "WHERE player = ?1 AND variant = ?2",
      {player, variant});
  if (rows.empty()) return {};
  Score score = score_in(rows.front());
  const std::chrono::milliseconds idle(at_ms - rows.front().integer(5));
  score.rating = glicko::after_idling(score.rating, idle);
  return score;
}

Encounter between(Sql& sql, std::string_view player, const Puzzle& puzzle, std::int64_t at_ms) {
  Encounter encounter{of_puzzle(sql, puzzle),
                      of_solver(sql, player, puzzle.rules->profile().id, at_ms)};
  for (const Row& row :
       sql.query("SELECT solved, rating_change FROM puzzle_tries WHERE player = ?1 AND puzzle = ?2",
                 {player, puzzle.id}))
    encounter.first_try = {row.integer(0) != 0, row.integer(1)};
  return encounter;
}

// Writers take turns, so of two tabs or two nodes the second finds the first one's try.
Encounter settle(Sql& sql, const Puzzle& puzzle, const Try& tried) {
  const Encounter before = between(sql, tried.player, puzzle, tried.at_ms);
  // Nothing may be stored for an account that was closed while the request was on its way.
  if (before.first_try || !store::Players::select(sql, tried.player)) return before;

  const std::string& variant = puzzle.rules->profile().id;
  Encounter after = before;
  after.solver = after_try(before.solver, before.puzzle, tried.is_solved, tried.is_solved);
  store_solver(sql, variant, after.solver, tried);
  if (tried.rates_puzzle) {
    after.puzzle = after_try(before.puzzle, before.solver, !tried.is_solved, tried.is_solved);
    store_puzzle(sql, puzzle, after.puzzle);
  }
  const std::int64_t rating = std::llround(after.solver.rating.value);
  const std::int64_t change = rating - std::llround(before.solver.rating.value);
  sql.perform(
      "INSERT INTO puzzle_tries "
      "(player, puzzle, variant, number, solved, rating, rating_change, at_ms) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
      {tried.player, puzzle.id, variant, after.solver.tries, tried.is_solved ? 1 : 0, rating,
       change, tried.at_ms});
  after.first_try = {tried.is_solved, change, true};
  return after;
}

std::unordered_map<std::string, double> puzzle_ratings(Sql& sql, std::string_view variant) {
  std::unordered_map<std::string, double> ratings;
  for (Row& row :
       sql.query("SELECT puzzle, rating FROM puzzle_ratings WHERE variant = ?1", {variant}))
    ratings.emplace(row.text(0), number_at(row, 1));
  return ratings;
}

std::unordered_set<std::string> tried_by(Sql& sql, std::string_view player,
                                         std::string_view variant) {
  const auto ids = store::first_column(sql.query(
      "SELECT puzzle FROM puzzle_tries WHERE player = ?1 AND variant = ?2", {player, variant}));
  return {ids.begin(), ids.end()};
}

std::vector<std::pair<std::int64_t, std::int64_t>> history(Sql& sql, std::string_view player,
                                                           std::string_view variant,
                                                           std::int64_t limit) {
  std::vector<std::pair<std::int64_t, std::int64_t>> points;
  for (const Row& row :
       sql.query("SELECT at_ms, rating FROM puzzle_tries "
                 "WHERE player = ?1 AND variant = ?2 ORDER BY number DESC LIMIT ?3",
                 {player, variant, limit}))
    points.emplace_back(row.integer(0), row.integer(1));
  std::ranges::reverse(points);
  return points;
}

void erase(Sql& sql, std::string_view player) {
  sql.perform("DELETE FROM solver_ratings WHERE player = ?1", {player});
  sql.perform("DELETE FROM puzzle_tries WHERE player = ?1", {player});
}

}  // namespace taflhall::server::puzzle_scores
