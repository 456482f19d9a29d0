#include "server/disk_format/json.hpp"
#include "server/migrations/migration.hpp"
#include "server/store/event_table.hpp"

namespace taflhall::store {

void mark_private_ratings(Sql& sql) {
  constexpr std::size_t page_size = 100;
  auto games = sql.query(R"sql(
      SELECT id, player_one, player_two FROM games
      WHERE private = 1 AND status = 'over' AND card LIKE '%"rated":true%')sql",
                         {});
  Progress progress("private rated games", std::ssize(games));
  for (std::size_t first = 0; first < games.size(); first += page_size) {
    std::vector<event_table::Cursor> page;
    for (std::size_t n = first; n < std::min(first + page_size, games.size()); ++n)
      page.push_back({games[n].text(0)});
    const auto logs = event_table::read(sql, page);
    for (std::size_t n = 0; n < page.size(); ++n) {
      // A point has no game, but has the time of the entry that rated it, which is near the end.
      for (auto text = logs[n].rbegin(); text != logs[n].rend(); ++text) {
        const auto entry = stored::parse_log_entry(*text);
        if (!entry || std::holds_alternative<stored::Ended>(entry->event)) break;
        if (!std::holds_alternative<stored::Rated>(entry->event)) continue;
        Row& game = games[first + n];
        sql.perform("UPDATE rating_history SET private = 1 WHERE player IN (?1, ?2) AND at_ms = ?3",
                    {game.text(1), game.text(2), entry->at_ms});
      }
    }
    progress.advance(std::ssize(page));
  }
}

}  // namespace taflhall::store
