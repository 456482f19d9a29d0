#include "server/push/subscriptions.hpp"

#include "server/secrets/secrets.hpp"
#include "server/store/players.hpp"

namespace taflhall::server::push::subscriptions {

bool has(store::Sql& sql, const Subscription& subscription) {
  return !sql.query(
                 "SELECT 1 FROM push_subscriptions "
                 "WHERE id = ?1 AND token = ?2 AND p256dh = ?3 AND auth = ?4 AND service = ?5",
                 {hash_token(subscription.endpoint), subscription.token_hash, subscription.p256dh,
                  subscription.auth, subscription.service})
              .empty();
}

bool add(store::Sql& sql, const Subscription& subscription, Time now) {
  const auto& [player, token, endpoint, p256dh, auth, service] = subscription;
  if (sql.query("SELECT 1 FROM tokens WHERE hash = ?1", {token}).empty()) return false;
  if (store::Players::standing_of(sql, player) != store::Players::Standing::good) return false;
  const std::string id = hash_token(endpoint);
  // What was queued for another player must not reach this one.
  sql.perform("DELETE FROM push_subscriptions WHERE id = ?1 AND player <> ?2", {id, player});
  sql.perform(
      "INSERT INTO push_subscriptions (id, player, token, endpoint, p256dh, auth, service, "
      "made_ms) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE "
      "SET token = ?3, p256dh = ?5, auth = ?6, service = ?7, made_ms = ?8",
      {id, player, token, endpoint, p256dh, auth, service, to_ms(now)});
  sql.perform(
      "DELETE FROM push_subscriptions WHERE player = ?1 AND id <> ?2 AND id NOT IN (SELECT id FROM "
      "push_subscriptions WHERE player = ?1 AND id <> ?2 ORDER BY made_ms DESC LIMIT ?3)",
      {player, id, max_by_player - 1});
  return true;
}

void remove(store::Sql& sql, std::string_view player, std::string_view endpoint) {
  sql.perform("DELETE FROM push_subscriptions WHERE id = ?1 AND player = ?2",
              {hash_token(endpoint), player});
}

}  // namespace taflhall::server::push::subscriptions
