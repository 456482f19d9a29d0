#include "server/disk_format/json.hpp"
#include "server/game_search/game_search.hpp"
#include "server/migrations/migration.hpp"

namespace taflhall::store {

void index_games_for_search(Sql& sql) {
  constexpr std::int64_t page_size = 100;
  Progress progress("games to search",
                    sql.query("SELECT count(*) FROM games", {}).at(0).integer(0));
  for (std::int64_t last = 0;;) {
    auto page =
        sql.query("SELECT card, number FROM games WHERE number > ?1 ORDER BY number LIMIT ?2",
                  {last, page_size});
    if (page.empty()) return;
    last = page.back().integer(1);
    const std::int64_t count = std::ssize(page);
    for (const stored::Card& card : stored::parse_cards(first_column(std::move(page))))
      game_search::update(sql, std::nullopt, card);
    progress.advance(count);
  }
}

}  // namespace taflhall::store
