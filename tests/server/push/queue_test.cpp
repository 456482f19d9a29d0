#include "server/push/queue.hpp"

#include "server/push/subscriptions.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::server::push {
namespace {

using namespace std::chrono_literals;

/// The tables alone: nothing here sends.
struct PushTables {
  PushTables() { sql->begin(); }

  void subscribe(const std::string& player, const std::string& endpoint,
                 const std::string& service = "one") {
    sql->perform(
        "INSERT INTO tokens (hash, player, created_ms) VALUES (?1, ?1, 0) ON CONFLICT DO NOTHING",
        {player});
    now += 1ms;
    CHECK(subscriptions::add(*sql, {player, player, endpoint, "key", "auth", service}, now));
  }
  bool add(const std::string& player, const std::string& body, Duration lifetime = 24h) {
    return queue::add(*sql, player,
                      [&] { return Message{1, body, "topic", "normal", now, now + lifetime}; });
  }
  std::vector<Claim> claim(const queue::Load& load = {}) { return queue::claim(*sql, load, now); }
  Claim claim_one() {
    const auto claims = claim();
    REQUIRE(claims.size() == 1);
    return claims.front();
  }
  void settle(const Claim& held, Verdict verdict = {}) { queue::settle(*sql, held, verdict, now); }
  std::int64_t count(const char* statement) { return sql->query(statement, {}).at(0).integer(0); }
  std::int64_t queued() { return count("SELECT count(*) FROM push_queue"); }
  std::int64_t subscribed() { return count("SELECT count(*) FROM push_subscriptions"); }
  bool is_idle() { return count("SELECT count(due_ms) FROM push_subscriptions") == 0; }

  testing::ScratchStore scratch;
  std::unique_ptr<store::Sql> sql = testing::migrated(scratch).open(store::Access::write);
  Time now = testing::Rig::first_day;
};

TEST_CASE_FIXTURE(PushTables, "a browser's pushes go in order, and a claim holds until it lapses") {
  CHECK_FALSE(add("astrid", "to nobody"));
  subscribe("astrid", "phone");
  add("astrid", "first");
  const Claim lost = claim_one();
  add("astrid", "second");
  now += queue::claim_lifetime - 1ms;
  CHECK_FALSE(queue::has_due(*sql, {}, now));
  CHECK(claim().empty());

  now += 1ms;
  const Claim taken_over = claim_one();
  CHECK(taken_over.message.body == "first");
  settle(lost);
  CHECK(queued() == 2);
  settle(taken_over);
  const Claim next = claim_one();
  CHECK(next.message.body == "second");
  settle(next);
  CHECK(is_idle());
}

TEST_CASE_FIXTURE(PushTables, "a pause holds later pushes too, and tries and lifetimes run out") {
  subscribe("astrid", "phone");
  add("astrid", "refused");
  for (int tries = 1; tries <= queue::max_tries; ++tries) {
    const Claim held = claim_one();
    CHECK(held.message.body == "refused");
    settle(held, {Verdict::Step::try_again, 2s});
    add("astrid", "short-lived", 2s);
    now += 1s;
    CHECK(claim().empty());
    now += 1s;
  }
  CHECK(claim().empty());
  CHECK(queued() == 0);
  CHECK(is_idle());
}

TEST_CASE_FIXTURE(PushTables, "a late push is dropped unless its notice is still unread") {
  subscribe("astrid", "phone");
  add("astrid", "of a notice that has gone");
  now += 1h;
  CHECK(claim().empty());
  CHECK(is_idle());
}

TEST_CASE_FIXTURE(PushTables, "a service that has no room holds up no other") {
  for (int n = 0; n < queue::max_open_by_service + 3; ++n) {
    subscribe(std::to_string(n), std::to_string(n), "dead");
    add(std::to_string(n), "waits");
  }
  CHECK(std::ssize(claim({{"dead", 1}})) == queue::max_open_by_service - 1);
  const queue::Load full{{"dead", queue::max_open_by_service}};
  CHECK_FALSE(queue::has_due(*sql, full, now));
  subscribe("astrid", "phone", "sound");
  add("astrid", "goes");
  const auto claims = claim(full);
  REQUIRE(claims.size() == 1);
  CHECK(claims.front().service == "sound");
}

TEST_CASE_FIXTURE(PushTables, "past each bound on pushes, the oldest goes") {
  for (int n = 0; n <= subscriptions::max_by_player; ++n) subscribe("bran", std::to_string(n));
  CHECK(subscribed() == subscriptions::max_by_player);
  CHECK(count("SELECT count(*) FROM push_subscriptions WHERE endpoint = '0'") == 0);

  subscribe("astrid", "phone");
  for (int n = 0; n <= queue::max_by_subscription; ++n) add("astrid", std::to_string(n));
  CHECK(queued() == queue::max_by_subscription);
  CHECK(claim_one().message.body == "1");

  sql->perform("UPDATE push_queue SET number = number + ?1 WHERE body = '2'",
               {2 * queue::max_in_all});
  add("astrid", "newest");
  CHECK(queued() == 2);
}

TEST_CASE_FIXTURE(PushTables, "an endpoint that changes hands or loses its token loses its queue") {
  subscribe("astrid", "phone");
  add("astrid", "hers");
  subscribe("astrid", "phone");
  subscriptions::remove(*sql, "bran", "phone");
  CHECK(queued() == 1);
  subscribe("bran", "phone");
  CHECK(queued() == 0);
  CHECK_FALSE(add("astrid", "hers"));

  CHECK(add("bran", "his"));
  sql->perform("DELETE FROM tokens WHERE player = 'bran'", {});
  CHECK(subscribed() == 0);
  CHECK(queued() == 0);
  CHECK_FALSE(subscriptions::add(*sql, {"bran", "bran", "phone"}, now));
}

}  // namespace
}  // namespace taflhall::server::push
