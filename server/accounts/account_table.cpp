#include "server/accounts/account_table.hpp"

#include "server/accounts/departure_table.hpp"
#include "words/phrase.hpp"

namespace taflhall::server {

using store::PlayerRecord;
using store::Players;
using store::Row;
using store::Sql;

Task<AccountTable::Registration> AccountTable::create(PlayerRecord player) {
  return database_.write([player = std::move(player)](Sql& sql) {
    const text::NameKeys keys = text::name_keys(player.name);
    if (Players::is_reserved(sql, keys)) return Registration{};
    const auto changed = sql.execute(
        "UPDATE players SET name = ?2, name_key = ?3, folded_name = ?4, password = ?5, "
        "membership = ?6, idle_since_ms = NULL WHERE id = ?1 AND password IS NULL",
        {player.id, player.name, keys.shape, keys.folded, player.password_hash,
         static_cast<int>(player.privileges.membership)});
    if (changed == 0) return Registration{};
    Players::note_change(sql, player.id);
    Registration registration{true};
    for (Row& row :
         sql.query("SELECT id, bot FROM players WHERE name_key = ?1 AND password IS NULL UNION "
                   "SELECT id, bot FROM players WHERE folded_name = ?2 AND password IS NULL",
                   {keys.shape, keys.folded})) {
      PlayerRecord guest{.id = row.text(0), .is_bot = row.integer(1) != 0};
      guest.name = words::english({"player.guest", {{"code", guest.id.substr(0, 6)}}});
      sql.perform("UPDATE players SET name = ?2, name_key = '', folded_name = '' WHERE id = ?1",
                  {guest.id, guest.name});
      Players::note_change(sql, guest.id);
      registration.renamed_guests.push_back(std::move(guest));
    }
    return registration;
  });
}

Task<bool> AccountTable::add_token(PlayerRecord player, std::string token_hash,
                                   std::int64_t now_ms) {
  return database_.write([player = std::move(player), hash = std::move(token_hash),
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

Task<> AccountTable::revoke_token(std::string token_hash) {
  return database_.write([hash = std::move(token_hash)](Sql& sql) {
    for (Row& row : sql.query("DELETE FROM tokens WHERE hash = ?1 RETURNING player", {hash}))
      Players::note_change(sql, row.text(0));
  });
}

Task<> AccountTable::change_password(std::string id, std::string password_hash,
                                     std::string kept_token_hash) {
  return database_.write([id = std::move(id), password = std::move(password_hash),
                          kept = std::move(kept_token_hash)](Sql& sql) {
    sql.perform("UPDATE players SET password = ?2 WHERE id = ?1 AND password <> ''",
                {id, password});
    sql.perform("DELETE FROM tokens WHERE player = ?1 AND hash <> ?2", {id, kept});
    Players::note_change(sql, id);
  });
}

Task<> AccountTable::close(std::string id) {
  return database_.write([id = std::move(id), on_close = players_.on_close](Sql& sql) {
    sql.perform(
        "UPDATE players SET password = '', role = 0, membership = 0, application = '' "
        "WHERE id = ?1",
        {id});
    sql.perform("DELETE FROM tokens WHERE player = ?1", {id});
    on_close(sql, id);
    DepartureTable::begin(sql, id);
    Players::note_change(sql, id);
  });
}

void AccountTable::reset_password(Sql& sql, std::string_view id, std::string_view password_hash) {
  sql.perform("UPDATE players SET password = ?2 WHERE id = ?1", {id, password_hash});
  sql.perform("DELETE FROM tokens WHERE player = ?1", {id});
  Players::note_change(sql, id);
}

void AccountTable::set_role(Sql& sql, std::string_view id, store::Role role) {
  sql.perform("UPDATE players SET role = ?2 WHERE id = ?1", {id, static_cast<int>(role)});
  if (role != store::Role::none) set_membership(sql, id, store::Membership::member);
  Players::note_change(sql, id);
}

void AccountTable::set_membership(Sql& sql, std::string_view id, store::Membership membership,
                                  std::string_view application) {
  sql.perform("UPDATE players SET membership = ?2, application = ?3 WHERE id = ?1",
              {id, static_cast<int>(membership), application});
  Players::note_change(sql, id);
}

std::vector<std::string> AccountTable::staff_from(Sql& sql, store::Role least) {
  return first_column(
      sql.query("SELECT id FROM players WHERE role > 0 AND role >= ?1 AND banned = 0",
                {static_cast<int>(least)}));
}

void AccountTable::set_banned(Sql& sql, std::string_view id, bool is_banned) {
  sql.perform("UPDATE players SET banned = ?2 WHERE id = ?1", {id, is_banned ? 1 : 0});
  // Every other way out takes the tokens, and these go with them.
  if (is_banned) sql.perform("DELETE FROM push_subscriptions WHERE player = ?1", {id});
  is_banned ? DepartureTable::begin(sql, id) : DepartureTable::forget(sql, id);
  Players::note_change(sql, id);
}

}  // namespace taflhall::server
