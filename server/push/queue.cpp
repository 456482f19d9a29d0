#include "server/push/queue.hpp"

#include "server/notices/notices.hpp"

namespace taflhall::server::push::queue {
namespace {

using store::Row;
using store::Sql;

/// A push that has waited this long is sent only if its notice is still unread.
constexpr std::chrono::minutes late{1};

/// It steps through the index from one service to the next, and so never reads a dead one's
/// backlog.
std::vector<Row> due_subscriptions(Sql& sql, const Load& load, Time now) {
  std::vector<Row> due;
  for (std::string service;;) {
    auto next = sql.query(
        "SELECT service FROM push_subscriptions WHERE service > ?1 AND due_ms IS NOT NULL "
        "ORDER BY service LIMIT 1",
        {service});
    if (next.empty()) return due;
    service = next.front().text(0);
    const int room = max_open_by_service - (load.contains(service) ? load.at(service) : 0);
    if (room <= 0) continue;
    for (Row& row : sql.query("SELECT id, service, endpoint, p256dh, auth, player FROM "
                              "push_subscriptions WHERE service = ?1 AND due_ms <= ?2 "
                              "ORDER BY due_ms LIMIT ?3",
                              {service, to_ms(now), room}))
      due.push_back(std::move(row));
  }
}

void drop(Sql& sql, std::int64_t number) {
  sql.perform("DELETE FROM push_queue WHERE number = ?1", {number});
}

/// Fills in the subscription's first message that is worth sending, if there is one.
bool find_message(Sql& sql, Claim& claim, std::string_view player, Time now) {
  sql.perform(
      "DELETE FROM push_queue WHERE subscription = ?1 AND (expires_ms <= ?2 OR tries >= ?3)",
      {claim.subscription, to_ms(now), max_tries});
  for (;;) {
    auto rows = sql.query(
        "SELECT number, tries, notice, body, topic, urgency, made_ms, expires_ms FROM push_queue "
        "WHERE subscription = ?1 ORDER BY number LIMIT 1",
        {claim.subscription});
    if (rows.empty()) return false;
    Row& row = rows.front();
    claim.number = row.integer(0);
    claim.tries = static_cast<int>(row.integer(1)) + 1;
    claim.message = {row.integer(2),
                     row.text(3),
                     row.text(4),
                     row.text(5),
                     Time(Duration(row.integer(6))),
                     Time(Duration(row.integer(7)))};
    if (now - claim.message.made < late || Notices::is_unread(sql, player, claim.message.notice))
      return true;
    drop(sql, claim.number);
  }
}

void set_due(Sql& sql, std::string_view subscription, Time due) {
  sql.perform("UPDATE push_subscriptions SET due_ms = ?2 WHERE id = ?1",
              {subscription, to_ms(due)});
}

void rest_if_empty(Sql& sql, std::string_view subscription) {
  sql.perform(
      "UPDATE push_subscriptions SET due_ms = NULL "
      "WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM push_queue WHERE subscription = ?1)",
      {subscription});
}

}  // namespace

bool add(Sql& sql, std::string_view player, const std::function<Message()>& make_message) {
  const auto ids = store::first_column(
      sql.query("SELECT id FROM push_subscriptions WHERE player = ?1", {player}));
  if (ids.empty()) return false;
  const Message message = make_message();
  for (const std::string& id : ids) {
    sql.perform(
        "INSERT INTO push_queue (number, subscription, notice, body, topic, urgency, made_ms, "
        "expires_ms) VALUES ((SELECT coalesce(max(number), 0) + 1 FROM push_queue), "
        "?1, ?2, ?3, ?4, ?5, ?6, ?7)",
        {id, message.notice, message.body, message.topic, message.urgency, to_ms(message.made),
         to_ms(message.expires)});
    sql.perform(
        "DELETE FROM push_queue WHERE subscription = ?1 AND number <= (SELECT number FROM "
        "push_queue WHERE subscription = ?1 ORDER BY number DESC LIMIT 1 OFFSET ?2)",
        {id, max_by_subscription});
  }
  sql.perform("DELETE FROM push_queue WHERE number <= (SELECT max(number) FROM push_queue) - ?1",
              {max_in_all});
  sql.perform("UPDATE push_subscriptions SET due_ms = coalesce(due_ms, ?2) WHERE player = ?1",
              {player, to_ms(message.made)});
  return true;
}

bool has_due(Sql& sql, const Load& load, Time now) {
  return !due_subscriptions(sql, load, now).empty();
}

std::vector<Claim> claim(Sql& sql, const Load& load, Time now) {
  std::vector<Claim> claims;
  for (Row& row : due_subscriptions(sql, load, now)) {
    Claim next{row.text(0), row.text(1), row.text(2),
               row.text(3), row.text(4), now + claim_lifetime};
    if (!find_message(sql, next, row.text(5), now)) {
      rest_if_empty(sql, next.subscription);
      continue;
    }
    // Counted now, so that a try which the node does not outlive counts too.
    sql.perform("UPDATE push_queue SET tries = ?2 WHERE number = ?1", {next.number, next.tries});
    set_due(sql, next.subscription, next.lapses);
    claims.push_back(std::move(next));
  }
  return claims;
}

void settle(Sql& sql, const Claim& claim, Verdict verdict, Time now) {
  const auto held = sql.query("SELECT 1 FROM push_subscriptions WHERE id = ?1 AND due_ms = ?2",
                              {claim.subscription, to_ms(claim.lapses)});
  if (held.empty()) return;
  if (verdict.step == Verdict::Step::unsubscribe)
    return sql.perform("DELETE FROM push_subscriptions WHERE id = ?1", {claim.subscription});
  if (verdict.step == Verdict::Step::go_on) drop(sql, claim.number);
  set_due(sql, claim.subscription, now + verdict.pause);
  if (verdict.pause == Duration::zero()) rest_if_empty(sql, claim.subscription);
}

}  // namespace taflhall::server::push::queue
