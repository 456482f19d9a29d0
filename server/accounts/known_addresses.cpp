#include "server/accounts/known_addresses.hpp"

#include "server/secrets/secrets.hpp"

namespace taflhall::server {

KnownAddresses::KnownAddresses(const Services& services) : services_(services) {
  services.store.players.on_erase.listen([](store::Sql& sql, std::string_view account) {
    sql.perform("DELETE FROM known_addresses WHERE player = ?1", {account});
  });
}

Task<> KnownAddresses::add(const std::string& account, const std::string& address) {
  store::Database& database = services_.store.database;
  return database.write([account, hash = derived_id(database.secret(), account, address),
                         now_ms = to_ms(services_.wall())](store::Sql& sql) {
    sql.perform(
        "INSERT INTO known_addresses (player, hash, at_ms) SELECT id, ?2, ?3 FROM players "
        "WHERE id = ?1 AND password <> '' ON CONFLICT (player, hash) DO UPDATE SET at_ms = ?3",
        {account, hash, now_ms});
    sql.perform(
        "DELETE FROM known_addresses WHERE player = ?1 AND hash NOT IN "
        "(SELECT hash FROM known_addresses WHERE player = ?1 ORDER BY at_ms DESC LIMIT ?2)",
        {account, kept_by_account});
  });
}

Task<> KnownAddresses::note_use(std::string account, std::string address) {
  const Time yesterday = services_.wall() - std::chrono::days(1);
  const bool is_fresh = co_await contains(account, address, yesterday);
  if (!is_fresh) co_await add(account, address);
}

Task<bool> KnownAddresses::contains(const std::string& account, const std::string& address,
                                    Time used_since) {
  store::Database& database = services_.store.database;
  return database.read([account, hash = derived_id(database.secret(), account, address),
                        used_since](store::Sql& sql) {
    return !sql.query(
                   "SELECT 1 FROM known_addresses WHERE player = ?1 AND hash = ?2 AND at_ms >= ?3",
                   {account, hash, to_ms(used_since)})
                .empty();
  });
}

}  // namespace taflhall::server
