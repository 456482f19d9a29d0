#include "server/store/players.hpp"

namespace taflhall::store {

void Players::add_guest(PlayerRecord player, std::string token_hash, std::int64_t now_ms,
                        Callback<void> done) {
  database_.write(std::move(done), [player = std::move(player), hash = std::move(token_hash),
                                    now_ms](Sql& sql) {
    sql.execute("INSERT INTO players (id, name, created_ms, idle_since_ms) VALUES (?1, ?2, ?3, ?3)",
                {player.id, player.name, now_ms});
    sql.execute("INSERT INTO tokens (hash, player) VALUES (?1, ?2)", {hash, player.id});
  });
}

void Players::find_by_token(std::string token_hash, Callback<std::optional<PlayerRecord>> done) {
  database_.read(std::move(done),
                 [hash = std::move(token_hash)](Sql& sql) -> std::optional<PlayerRecord> {
                   auto rows = sql.query(
                       "SELECT id, name, idle_since_ms FROM tokens JOIN players ON id = player "
                       "WHERE hash = ?1",
                       {hash});
                   if (rows.empty()) return std::nullopt;
                   Row& row = rows.front();
                   return PlayerRecord{row.text(0), row.text(1), row.integer_or_null(2)};
                 });
}

void Players::rename(PlayerRecord player, Callback<void> done) {
  database_.write(std::move(done), [player = std::move(player)](Sql& sql) {
    sql.execute("UPDATE players SET name = ?2 WHERE id = ?1", {player.id, player.name});
  });
}

void Players::idle_since(std::int64_t cutoff_ms, std::int64_t limit,
                         Callback<std::vector<std::string>> done) {
  database_.read(std::move(done), [cutoff_ms, limit](Sql& sql) {
    return first_column(
        sql.query("SELECT id FROM players WHERE idle_since_ms < ?1 LIMIT ?2", {cutoff_ms, limit}));
  });
}

void Players::note_visit(std::string id, std::int64_t now_ms) {
  database_.write<void>(
      [](const auto& /*written*/) {},
      [id = std::move(id), now_ms](Sql& sql) {
        sql.execute(
            "UPDATE players SET idle_since_ms = ?2 WHERE id = ?1 AND idle_since_ms IS NOT NULL",
            {id, now_ms});
      });
}

void Players::forget_if_idle(std::string id, std::int64_t cutoff_ms) {
  database_.write<void>(
      [](const auto& /*written*/) {},
      [id = std::move(id), cutoff_ms](Sql& sql) {
        const auto forgotten = sql.execute(
            "DELETE FROM players WHERE id = ?1 AND idle_since_ms < ?2 "
            "AND NOT EXISTS (SELECT 1 FROM games WHERE player_one = ?1 AND status = 'waiting') "
            "AND NOT EXISTS (SELECT 1 FROM games WHERE player_two = ?1 AND status = 'waiting')",
            {id, cutoff_ms});
        if (forgotten > 0) sql.execute("DELETE FROM tokens WHERE player = ?1", {id});
      });
}

}  // namespace taflhall::store
