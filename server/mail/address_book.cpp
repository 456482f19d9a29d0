#include "server/mail/address_book.hpp"

#include "server/mail/address.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server::mail {

using store::Sql;

namespace {

void erase_all_meant_for(Sql& sql, std::string_view player) {
  sql.perform("DELETE FROM mail_links WHERE player = ?1", {player});
  sql.perform("DELETE FROM mail_outbox WHERE player = ?1", {player});
  sql.perform("DELETE FROM mail_notices WHERE player = ?1", {player});
}

}  // namespace

std::string Addressee::password_mark() const { return hash_token(player.password_hash); }

std::optional<Addressee> find_addressee(Sql& sql, std::string_view player) {
  auto rows =
      sql.query("SELECT address, confirmed FROM mail_addresses WHERE player = ?1", {player});
  if (rows.empty()) return std::nullopt;
  auto account = store::Players::select(sql, player);
  if (!account || account->id != player) return std::nullopt;
  return Addressee{std::move(*account), rows[0].text(0), rows[0].integer(1) != 0};
}

std::vector<std::string> owners_of(Sql& sql, std::string_view address, std::int64_t limit) {
  return store::first_column(
      sql.query("SELECT player FROM mail_addresses WHERE folded = ?1 AND confirmed = 1 LIMIT ?2",
                {in_lower_case(address), limit}));
}

void replace_address(Sql& sql, std::string_view player, std::string_view address) {
  erase_all_meant_for(sql, player);
  sql.perform(
      "INSERT INTO mail_addresses (player, address, folded) VALUES (?1, ?2, ?3) "
      "ON CONFLICT (player) DO UPDATE SET address = ?2, folded = ?3, confirmed = 0",
      {player, address, in_lower_case(address)});
}

void mark_confirmed(Sql& sql, std::string_view player) {
  sql.perform("UPDATE mail_addresses SET confirmed = 1 WHERE player = ?1", {player});
  sql.perform("DELETE FROM mail_outbox WHERE player = ?1 AND kind = ?2", {player, kind::confirm});
}

void erase_address(Sql& sql, std::string_view player) {
  erase_all_meant_for(sql, player);
  sql.perform("DELETE FROM mail_addresses WHERE player = ?1", {player});
}

std::string make_link(Sql& sql, const Addressee& to, std::string_view kind, Time expiry) {
  std::string token = random_token();
  sql.perform(
      "INSERT INTO mail_links (player, kind, hash, password_mark, expires_ms) "
      "VALUES (?1, ?2, ?3, ?4, ?5) "
      "ON CONFLICT (player, kind) DO UPDATE SET hash = ?3, password_mark = ?4, expires_ms = ?5",
      {to.player.id, kind, hash_token(token), to.password_mark(), to_ms(expiry)});
  return token;
}

std::optional<Addressee> follow_link(Sql& sql, std::string_view kind, std::string_view token,
                                     Time now) {
  auto rows = sql.query(
      "SELECT player, password_mark FROM mail_links WHERE hash = ?1 AND kind = ?2 AND expires_ms > "
      "?3",
      {hash_token(token), kind, to_ms(now)});
  if (rows.empty()) return std::nullopt;
  auto owner = find_addressee(sql, rows[0].text(0));
  if (!owner || owner->player.is_banned || owner->password_mark() != rows[0].text(1))
    return std::nullopt;
  return owner;
}

std::string unsubscribe_token(std::string_view secret, const Addressee& to) {
  return to.player.id + '-' +
         derived_id(secret, "unsubscribe " + to.player.id, in_lower_case(to.address));
}

std::optional<Addressee> find_subscriber(Sql& sql, std::string_view secret,
                                         std::string_view token) {
  const std::string_view player = token.substr(0, token.find('-'));
  const auto found = is_well_formed_id(player) ? find_addressee(sql, player) : std::nullopt;
  // Comparing hashes takes no longer for a guess that is nearly right.
  const bool is_theirs =
      found && hash_token(unsubscribe_token(secret, *found)) == hash_token(token);
  return is_theirs ? found : std::nullopt;
}

bool spend_stored(Sql& sql, std::string_view key, Rate rate, Time now) {
  const std::int64_t interval = std::chrono::duration_cast<Duration>(rate.interval).count();
  sql.perform("DELETE FROM mail_allowances WHERE full_ms <= ?1", {to_ms(now)});
  return sql.execute(
             "INSERT INTO mail_allowances (hash, full_ms) VALUES (?1, ?2) ON CONFLICT (hash) "
             "DO UPDATE SET full_ms = mail_allowances.full_ms + ?3 "
             "WHERE mail_allowances.full_ms <= ?4",
             {key, to_ms(now) + interval, interval, to_ms(now) + interval * (rate.burst - 1)}) > 0;
}

}  // namespace taflhall::server::mail
