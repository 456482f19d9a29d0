#include "server/store/players.hpp"

namespace taflhall::store {
namespace {

std::optional<PlayerRecord> player_in(std::vector<Row> rows) {
  if (rows.empty()) return std::nullopt;
  Row& row = rows.front();
  return PlayerRecord{row.text(0),
                      row.text(1),
                      row.text(2),
                      row.text(3),
                      row.integer(4),
                      row.integer(5) != 0,
                      row.integer_or_null(6),
                      row.integer(7) != 0};
}

}  // namespace

void Players::add_guest(PlayerRecord guest, std::string token_hash, Callback<bool> done) {
  database_.write(
      std::move(done), [guest = std::move(guest), hash = std::move(token_hash)](Sql& sql) {
        if (is_reserved(sql, guest.name_key)) return false;
        sql.perform(
            "INSERT INTO players (id, name, name_key, created_ms, idle_since_ms, bot) "
            "VALUES (?1, ?2, ?3, ?4, ?4, ?5)",
            {guest.id, guest.name, guest.name_key, guest.created_ms, guest.is_bot ? 1 : 0});
        sql.perform("INSERT INTO tokens (hash, player, created_ms) VALUES (?1, ?2, ?3)",
                    {hash, guest.id, guest.created_ms});
        return true;
      });
}

void Players::rename(PlayerRecord guest, Callback<bool> done) {
  database_.write(std::move(done), [guest = std::move(guest)](Sql& sql) {
    if (is_reserved(sql, guest.name_key)) return false;
    note_change(sql, guest.id);
    return sql.execute(
               "UPDATE players SET name = ?2, name_key = ?3 WHERE id = ?1 AND password IS NULL",
               {guest.id, guest.name, guest.name_key}) > 0;
  });
}

void Players::find_by_token(std::string token_hash, Callback<std::optional<PlayerRecord>> done) {
  database_.read(std::move(done), [hash = std::move(token_hash)](Sql& sql) {
    return player_in(sql.query(
        "SELECT id, name, name_key, password, created_ms, banned, idle_since_ms, bot FROM players "
        "WHERE id = (SELECT player FROM tokens WHERE hash = ?1)",
        {hash}));
  });
}

void Players::find(std::string id, std::string name_key,
                   Callback<std::optional<PlayerRecord>> done) {
  database_.read(std::move(done), [id = std::move(id), key = std::move(name_key)](Sql& sql) {
    return select(sql, id, key);
  });
}

std::optional<PlayerRecord> Players::select(Sql& sql, std::string_view id,
                                            std::string_view name_key) {
  return player_in(sql.query(
      "SELECT id, name, name_key, password, created_ms, banned, idle_since_ms, bot FROM players "
      "WHERE coalesce(password, 'guest') <> '' AND id = coalesce((SELECT id FROM players WHERE id "
      "= ?1), "
      "(SELECT id FROM players WHERE name_key = ?2 AND password IS NOT NULL))",
      {id, name_key}));
}

bool Players::is_reserved(Sql& sql, std::string_view name_key) {
  return !sql.query("SELECT 1 FROM players WHERE name_key = ?1 AND password IS NOT NULL",
                    {name_key})
              .empty();
}

void Players::changed_since(std::optional<std::int64_t> number, std::int64_t limit,
                            Callback<std::vector<Change>> done) {
  database_.read(std::move(done), [number, limit](Sql& sql) {
    if (!number)
      return std::vector<Change>{
          {sql.query("SELECT coalesce(max(number), 0) FROM player_changes", {}).at(0).integer(0)}};
    std::vector<Change> changes;
    for (Row& row : sql.query("SELECT number, player, (SELECT count(*) FROM players WHERE id = "
                              "player AND password = '') "
                              "FROM player_changes WHERE number > ?1 ORDER BY number LIMIT ?2",
                              {*number, limit})) {
      changes.push_back({row.integer(0), row.text(1), row.integer(2) != 0});
    }
    return changes;
  });
}

void Players::note_change(Sql& sql, std::string_view id) {
  sql.perform(
      "INSERT INTO player_changes (player, number) VALUES (?1, (SELECT coalesce(max(number), 0) + "
      "1 FROM player_changes)) "
      "ON CONFLICT (player) DO UPDATE SET number = excluded.number",
      {id});
  sql.hint({Hint::Kind::player});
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
        sql.perform(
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
        if (forgotten > 0) sql.perform("DELETE FROM tokens WHERE player = ?1", {id});
      });
}

}  // namespace taflhall::store
