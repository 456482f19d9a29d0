#include "server/moderation/staff_log.hpp"

#include "server/game/views/values.hpp"

namespace taflhall::server::staff_log {

void add(store::Sql& sql, const store::PlayerRecord& by, std::int64_t at_ms, const Act& act) {
  const std::int64_t number =
      sql.query("SELECT coalesce(max(number), 0) + 1 FROM staff_log", {}).at(0).integer(0);
  sql.perform(R"sql(
      INSERT INTO staff_log (number, at_ms, actor, actor_name, action, player, player_name, game,
                             tournament, detail)
      VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10))sql",
              {number, at_ms, by.id, by.name, act.action, act.player.id, act.player.name, act.game,
               act.tournament, act.detail});
  sql.perform("DELETE FROM staff_log WHERE number <= ?1", {number - entries_kept});
}

protocol::StaffLog page(store::Sql& sql, std::int64_t before, std::int64_t limit) {
  auto rows = sql.query(R"sql(
      SELECT number, at_ms, actor, actor_name, action, player, player_name, game, tournament, detail
      FROM staff_log WHERE number < ?1 ORDER BY number DESC LIMIT ?2)sql",
                        {before, limit + 1});
  protocol::StaffLog log;
  if (std::ssize(rows) > limit) {
    rows.pop_back();
    log.next = rows.back().text(0);
  }
  for (store::Row& row : rows) {
    const auto player_at = [&](std::size_t column) {
      const protocol::Player player{row.text(column), row.text(column + 1)};
      return player.id.empty() ? std::nullopt : std::optional(player);
    };
    log.entries.push_back({row.integer(1), player_at(2), row.text(4), player_at(5),
                           unless_empty(row.text(7)), unless_empty(row.text(8)), row.text(9)});
  }
  return log;
}

void erase_lines_of(store::Sql& sql, const std::string& player) {
  sql.perform("UPDATE staff_log SET detail = '' WHERE player = ?1 AND action = 'remove_line'",
              {player});
}

}  // namespace taflhall::server::staff_log
