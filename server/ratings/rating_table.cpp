#include "server/ratings/rating_table.hpp"

#include <algorithm>

#include "server/ratings/rating_columns.hpp"

namespace taflhall::server {
namespace {

using glicko::Rating;
using store::Row;
using store::Sql;
using Standing = RatingTable::Standing;

/// The row begins with the three numbers, and ends with the time of the latest game.
Rating rating_in(const Row& row, std::int64_t at_ms) {
  const std::int64_t rated_ms = row.integer_or_null(row.columns.size() - 1).value_or(at_ms);
  return glicko::after_idling(rating_at_start_of(row), std::chrono::milliseconds(at_ms - rated_ms));
}

std::vector<Standing> standings_in(std::int64_t at_ms, std::vector<Row> rows) {
  std::vector<Standing> standings;
  standings.reserve(rows.size());
  for (Row& row : rows)
    standings.push_back({row.text(3), row.text(4), row.text(5), rating_in(row, at_ms),
                         row.integer(6), row.integer(7) != 0});
  return standings;
}

}  // namespace

Task<Rating> RatingTable::find(std::string player, std::string variant, std::int64_t at_ms) {
  return database_.read([player = std::move(player), variant = std::move(variant),
                         at_ms](Sql& sql) { return select(sql, player, variant, at_ms); });
}

Task<std::vector<Standing>> RatingTable::of_player(std::string player, bool includes_private,
                                                   std::int64_t history_limit, std::int64_t at_ms) {
  return database_.read([player = std::move(player), includes_private, history_limit,
                         at_ms](Sql& sql) {
    auto standings = standings_in(
        at_ms,
        sql.query("SELECT rating, deviation, volatility, id, name, variant, games, bot, rated_ms "
                  "FROM ratings JOIN players ON id = player "
                  "WHERE player = ?1 ORDER BY games DESC, variant",
                  {player}));
    for (Standing& standing : standings) {
      for (const Row& row : sql.query(
               includes_private
                   ? "SELECT at_ms, rating FROM rating_history WHERE player = ?1 AND variant = ?2 "
                     "ORDER BY games DESC LIMIT ?3"
                   : "SELECT at_ms, rating FROM rating_history WHERE player = ?1 AND variant = ?2 "
                     "AND private = 0 ORDER BY games DESC LIMIT ?3",
               {player, standing.variant, history_limit})) {
        standing.history.emplace_back(row.integer(0), number_at(row, 1));
      }
      std::reverse(standing.history.begin(), standing.history.end());
    }
    return standings;
  });
}

Task<std::vector<Standing>> RatingTable::best(std::string variant, std::int64_t limit,
                                              std::int64_t at_ms) {
  return database_.read([variant = std::move(variant), limit, at_ms](Sql& sql) {
    return standings_in(
        at_ms,
        sql.query(
            "SELECT rating, deviation, volatility, id, name, variant, games, bot, rated_ms FROM "
            "ratings "
            "JOIN players ON id = player "
            "WHERE variant = ?1 AND banned = 0 AND password <> '' ORDER BY rating DESC LIMIT ?2",
            {variant, limit}));
  });
}

Rating RatingTable::select(Sql& sql, std::string_view player, std::string_view variant,
                           std::int64_t at_ms) {
  const auto rows = sql.query(
      "SELECT rating, deviation, volatility, rated_ms FROM ratings WHERE player = ?1 AND variant = "
      "?2",
      {player, variant});
  return rows.empty() ? Rating{} : rating_in(rows.front(), at_ms);
}

void RatingTable::record_game(Sql& sql, std::string_view player, std::string_view variant,
                              const Rating& rating, std::int64_t at_ms, bool is_private) {
  sql.perform(
      "INSERT INTO ratings (player, variant, rating, deviation, volatility, games, rated_ms) "
      "VALUES (?1, ?2, ?3, ?4, ?5, 1, ?6) "
      "ON CONFLICT (player, variant) DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5, "
      "games = ratings.games + 1, rated_ms = ?6",
      {player, variant, to_parts(rating.value), to_parts(rating.deviation),
       to_parts(rating.volatility), at_ms});
  sql.perform(
      "INSERT INTO rating_history (player, variant, games, rating, at_ms, private) "
      "SELECT player, variant, games, rating, ?3, ?4 FROM ratings WHERE player = ?1 AND variant = "
      "?2",
      {player, variant, at_ms, is_private ? 1 : 0});
}

void RatingTable::erase(Sql& sql, std::string_view player) {
  sql.perform("DELETE FROM ratings WHERE player = ?1", {player});
  sql.perform("DELETE FROM rating_history WHERE player = ?1", {player});
}

}  // namespace taflhall::server
