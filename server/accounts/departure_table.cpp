#include "server/accounts/departure_table.hpp"

#include <algorithm>

namespace taflhall::server {

namespace {

using store::Players;
using store::Sql;

DepartureTable::Departure select_departure(Sql& sql, const std::string& player) {
  const bool is_closed = Players::standing_of(sql, player) == Players::Standing::closed;
  return {player, is_closed,
          first_column(sql.query(
              "SELECT id FROM games WHERE player_one = ?1 AND status IN ('waiting', ?2) UNION ALL "
              "SELECT id FROM games WHERE player_two = ?1 AND status IN ('waiting', ?2) UNION ALL "
              "SELECT id FROM games WHERE invited = ?1 LIMIT ?3",
              {player, is_closed ? "playing" : "waiting", DepartureTable::max_games}))};
}

}  // namespace

Task<std::vector<DepartureTable::Departure>> DepartureTable::unfinished(std::int64_t limit) {
  return database_.read([limit](Sql& sql) {
    std::vector<Departure> departures;
    for (store::Row& row : sql.query("SELECT player FROM departures LIMIT ?1", {limit}))
      departures.push_back(select_departure(sql, row.text(0)));
    return departures;
  });
}

Task<bool> DepartureTable::finish(std::string player, std::vector<std::string> damaged) {
  return database_.write([player = std::move(player), damaged = std::move(damaged),
                          on_depart = players_.on_depart, on_erase = players_.on_erase](Sql& sql) {
    const Departure left = select_departure(sql, player);
    const auto is_damaged = [&](const auto& game) { return std::ranges::count(damaged, game) > 0; };
    if (!std::ranges::all_of(left.games, is_damaged)) return false;
    // A ban may have been lifted meanwhile.
    if (Players::standing_of(sql, player) != Players::Standing::good) on_depart(sql, player);
    if (left.is_closed) on_erase(sql, player);
    forget(sql, player);
    return true;
  });
}

void DepartureTable::begin(Sql& sql, std::string_view player) {
  sql.perform("INSERT INTO departures (player) VALUES (?1) ON CONFLICT DO NOTHING", {player});
}

void DepartureTable::forget(Sql& sql, std::string_view player) {
  sql.perform("DELETE FROM departures WHERE player = ?1", {player});
}

}  // namespace taflhall::server
