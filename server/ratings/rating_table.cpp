#include "server/ratings/rating_table.hpp"

#include <algorithm>
#include <cmath>

namespace taflhall::server {
namespace {

using glicko::Rating;
using store::Row;
using store::Sql;
using Standing = RatingTable::Standing;

// Stored as whole billionths, which every database keeps exactly.
constexpr double parts_in_one = 1e9;

std::int64_t to_parts(double number) { return std::llround(number * parts_in_one); }

double number_at(const Row& row, std::size_t column) {
  return static_cast<double>(row.integer(column)) / parts_in_one;
}

Rating rating_in(const Row& row) {
  return {number_at(row, 0), number_at(row, 1), number_at(row, 2)};
}

std::vector<Standing> standings_in(std::vector<Row> rows) {
  std::vector<Standing> standings;
  standings.reserve(rows.size());
  for (Row& row : rows)
    standings.push_back({row.text(3), row.text(4), row.text(5), rating_in(row), row.integer(6),
                         row.integer(7) != 0});
  return standings;
}

}  // namespace

Task<Rating> RatingTable::find(std::string player, std::string variant) {
  return database_.read([player = std::move(player), variant = std::move(variant)](Sql& sql) {
    return select(sql, player, variant);
  });
}

Task<std::vector<Standing>> RatingTable::of_player(std::string player, std::int64_t history_limit) {
  return database_.read([player = std::move(player), history_limit](Sql& sql) {
    auto standings = standings_in(
        sql.query("SELECT rating, deviation, volatility, id, name, variant, games, bot "
                  "FROM ratings JOIN players ON id = player "
                  "WHERE player = ?1 ORDER BY games DESC, variant",
                  {player}));
    for (Standing& standing : standings) {
      for (const Row& row :
           sql.query("SELECT at_ms, rating FROM rating_history WHERE player = ?1 AND variant = ?2 "
                     "ORDER BY games DESC LIMIT ?3",
                     {player, standing.variant, history_limit})) {
        standing.history.emplace_back(row.integer(0), number_at(row, 1));
      }
      std::reverse(standing.history.begin(), standing.history.end());
    }
    return standings;
  });
}

Task<std::vector<Standing>> RatingTable::best(std::string variant, std::int64_t limit) {
  return database_.read([variant = std::move(variant), limit](Sql& sql) {
    return standings_in(sql.query(
        "SELECT rating, deviation, volatility, id, name, variant, games, bot FROM ratings "
        "JOIN players ON id = player "
        "WHERE variant = ?1 AND banned = 0 AND password <> '' ORDER BY rating DESC LIMIT ?2",
        {variant, limit}));
  });
}

Rating RatingTable::select(Sql& sql, std::string_view player, std::string_view variant) {
  const auto rows = sql.query(
      "SELECT rating, deviation, volatility FROM ratings WHERE player = ?1 AND variant = ?2",
      {player, variant});
  return rows.empty() ? Rating{} : rating_in(rows.front());
}

void RatingTable::record_game(Sql& sql, std::string_view player, std::string_view variant,
                              const Rating& rating, std::int64_t at_ms) {
  sql.perform(
      "INSERT INTO ratings (player, variant, rating, deviation, volatility, games) "
      "VALUES (?1, ?2, ?3, ?4, ?5, 1) "
      "ON CONFLICT (player, variant) DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5, "
      "games = ratings.games + 1",
      {player, variant, to_parts(rating.value), to_parts(rating.deviation),
       to_parts(rating.volatility)});
  sql.perform(
      "INSERT INTO rating_history (player, variant, games, rating, at_ms) "
      "SELECT player, variant, games, rating, ?3 FROM ratings WHERE player = ?1 AND variant = ?2",
      {player, variant, at_ms});
}

void RatingTable::erase(Sql& sql, std::string_view player) {
  sql.perform("DELETE FROM ratings WHERE player = ?1", {player});
  sql.perform("DELETE FROM rating_history WHERE player = ?1", {player});
}

}  // namespace taflhall::server
