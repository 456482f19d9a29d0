#include "server/store/ratings.hpp"

#include <algorithm>
#include <cmath>

namespace taflhall::store {
namespace {

// Stored as whole billionths, which every database keeps exactly.
constexpr double parts_in_one = 1e9;

std::int64_t to_parts(double number) { return std::llround(number * parts_in_one); }

double number_at(const Row& row, std::size_t column) {
  return static_cast<double>(row.integer(column)) / parts_in_one;
}

Rating rating_in(const Row& row) {
  return {number_at(row, 0), number_at(row, 1), number_at(row, 2)};
}

Rating select_rating(Sql& sql, std::string_view player, std::string_view variant) {
  const auto rows = sql.query(
      "SELECT rating, deviation, volatility FROM ratings WHERE player = ?1 AND variant = ?2",
      {player, variant});
  return rows.empty() ? Rating{} : rating_in(rows.front());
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

void Ratings::find(std::string player, std::string variant, Callback<Rating> done) {
  database_.read(std::move(done), [player = std::move(player), variant = std::move(variant)](
                                      Sql& sql) { return select_rating(sql, player, variant); });
}

void Ratings::of_player(std::string player, std::int64_t history_limit,
                        Callback<std::vector<Standing>> done) {
  database_.read(std::move(done), [player = std::move(player), history_limit](Sql& sql) {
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

void Ratings::best(std::string variant, std::int64_t limit, Callback<std::vector<Standing>> done) {
  database_.read(std::move(done), [variant = std::move(variant), limit](Sql& sql) {
    return standings_in(sql.query(
        "SELECT rating, deviation, volatility, id, name, variant, games, bot FROM ratings "
        "JOIN players ON id = player "
        "WHERE variant = ?1 AND banned = 0 ORDER BY rating DESC LIMIT ?2",
        {variant, limit}));
  });
}

std::string Ratings::settle(Sql& sql, const Settlement& settlement) {
  const auto& variant = settlement.variant;
  std::array ratings{select_rating(sql, settlement.players[0], variant),
                     select_rating(sql, settlement.players[1], variant)};
  std::string event = settlement.rate(ratings);
  for (std::size_t seat = 0; seat < ratings.size(); ++seat) {
    const auto& player = settlement.players[seat];
    const auto [value, deviation, volatility] = ratings[seat];
    // A closed account has an empty password, and gets no rating back.
    sql.perform(
        "INSERT INTO ratings (player, variant, rating, deviation, volatility, games) "
        "SELECT id, ?2, ?3, ?4, ?5, 1 FROM players WHERE id = ?1 AND password <> '' "
        "ON CONFLICT (player, variant) DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5, "
        "games = ratings.games + 1",
        {player, variant, to_parts(value), to_parts(deviation), to_parts(volatility)});
    sql.perform(
        "INSERT INTO rating_history (player, variant, games, rating, at_ms) "
        "SELECT player, variant, games, rating, ?3 FROM ratings WHERE player = ?1 AND variant = ?2",
        {player, variant, settlement.at_ms});
  }
  return event;
}

}  // namespace taflhall::store
