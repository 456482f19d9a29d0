#include "server/store/accounts.hpp"

namespace taflhall::store {

void Accounts::create(PlayerRecord player, Callback<Registration> done) {
  database_.write(std::move(done), [player = std::move(player)](Sql& sql) {
    if (Players::is_reserved(sql, player.name_key)) return Registration{};
    const auto changed = sql.execute(
        "UPDATE players SET name = ?2, name_key = ?3, password = ?4, idle_since_ms = NULL "
        "WHERE id = ?1 AND password IS NULL",
        {player.id, player.name, player.name_key, player.password_hash});
    if (changed == 0) return Registration{};
    Players::note_change(sql, player.id);
    Registration registration{true};
    for (Row& row :
         sql.query("UPDATE players SET name = 'Guest ' || substr(id, 1, 6), name_key = '' "
                   "WHERE name_key = ?1 AND password IS NULL RETURNING id, name, bot",
                   {player.name_key})) {
      registration.renamed_guests.push_back(
          {.id = row.text(0), .name = row.text(1), .is_bot = row.integer(2) != 0});
      Players::note_change(sql, registration.renamed_guests.back().id);
    }
    return registration;
  });
}

void Accounts::add_token(PlayerRecord player, std::string token_hash, std::int64_t now_ms,
                         Callback<bool> done) {
  database_.write(std::move(done), [player = std::move(player), hash = std::move(token_hash),
                                    now_ms](Sql& sql) {
    const auto added = sql.execute(
        "INSERT INTO tokens (hash, player, created_ms) SELECT ?1, id, ?3 FROM players WHERE id = "
        "?2 AND password = ?4",
        {hash, player.id, now_ms, player.password_hash});
    sql.perform(
        "DELETE FROM tokens WHERE player = ?1 AND hash <> ?3 AND hash NOT IN "
        "(SELECT hash FROM tokens WHERE player = ?1 ORDER BY created_ms DESC LIMIT ?2)",
        {player.id, max_tokens, hash});
    return added > 0;
  });
}

void Accounts::revoke_token(std::string token_hash, Callback<void> done) {
  database_.write(std::move(done), [hash = std::move(token_hash)](Sql& sql) {
    for (Row& row : sql.query("DELETE FROM tokens WHERE hash = ?1 RETURNING player", {hash}))
      Players::note_change(sql, row.text(0));
  });
}

void Accounts::change_password(std::string id, std::string password_hash,
                               std::string kept_token_hash, Callback<void> done) {
  database_.write(std::move(done), [id = std::move(id), password = std::move(password_hash),
                                    kept = std::move(kept_token_hash)](Sql& sql) {
    sql.perform("UPDATE players SET password = ?2 WHERE id = ?1 AND password <> ''",
                {id, password});
    sql.perform("DELETE FROM tokens WHERE player = ?1 AND hash <> ?2", {id, kept});
    Players::note_change(sql, id);
  });
}

void Accounts::close(std::string id, Callback<void> done) {
  database_.write(std::move(done), [id = std::move(id)](Sql& sql) {
    for (const char* erase :
         {"UPDATE players SET password = '' WHERE id = ?1", "DELETE FROM tokens WHERE player = ?1",
          "DELETE FROM ratings WHERE player = ?1", "DELETE FROM rating_history WHERE player = ?1",
          "DELETE FROM chat WHERE player = ?1"}) {
      sql.perform(erase, {id});
    }
    Players::note_change(sql, id);
  });
}

void Accounts::reset_password(Sql& sql, std::string_view id, std::string_view password_hash) {
  sql.perform("UPDATE players SET password = ?2 WHERE id = ?1", {id, password_hash});
  sql.perform("DELETE FROM tokens WHERE player = ?1", {id});
  Players::note_change(sql, id);
}

void Accounts::set_banned(Sql& sql, std::string_view id, bool is_banned) {
  sql.perform("UPDATE players SET banned = ?2 WHERE id = ?1", {id, is_banned ? 1 : 0});
  Players::note_change(sql, id);
}

}  // namespace taflhall::store
