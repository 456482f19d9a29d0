#include "server/store/players.hpp"

namespace taflhall::store {

void Players::add_guest(PlayerRecord player, std::string token_hash, std::int64_t now_ms,
                        Callback<void> done) {
  database_.write(std::move(done), [player = std::move(player), hash = std::move(token_hash),
                                    now_ms](Sql& sql) {
    sql.execute("INSERT INTO players (id, name, created_ms) VALUES (?1, ?2, ?3)",
                {player.id, player.name, now_ms});
    sql.execute("INSERT INTO tokens (hash, player) VALUES (?1, ?2)", {hash, player.id});
  });
}

void Players::find_by_token(std::string token_hash, Callback<std::optional<PlayerRecord>> done) {
  database_.read(
      std::move(done), [hash = std::move(token_hash)](Sql& sql) -> std::optional<PlayerRecord> {
        auto rows = sql.query(
            "SELECT id, name FROM tokens JOIN players ON id = player WHERE hash = ?1", {hash});
        if (rows.empty()) return std::nullopt;
        return PlayerRecord{rows.front().text(0), rows.front().text(1)};
      });
}

void Players::rename(PlayerRecord player, Callback<void> done) {
  database_.write(std::move(done), [player = std::move(player)](Sql& sql) {
    sql.execute("UPDATE players SET name = ?2 WHERE id = ?1", {player.id, player.name});
  });
}

}  // namespace taflhall::store
