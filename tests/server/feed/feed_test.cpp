#include "server/feed/feed_consumer.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {

namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// A consumer whose effect is to add each entry's letter to a row of the database.
struct Tally {
  explicit Tally(Rig& rig, const std::string& name = "tally")
      : rig(rig), name(name), consumer(rig.services, name, std::bind_front(&Tally::handle, this)) {}

  Task<store::Feed::Effects> handle(const server::FeedConsumer::Entries& entries) {
    if (hold) co_await hold->task();
    if (is_broken) throw Failure();
    std::string letters;
    for (const auto& entry : entries) letters += static_cast<char>(entry.kind);
    seen.insert(seen.end(), entries.begin(), entries.end());
    co_return [row = name, letters](store::Sql& sql) {
      sql.perform(
          "INSERT INTO meta (name, value) VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET value = "
          "meta.value || ?2",
          {row, letters});
    };
  }

  std::string letters() {
    rig.pass(3s);
    return rig.loop.await(rig.store.database.read([this](store::Sql& sql) {
      return sql.query("SELECT coalesce(max(value), '') FROM meta WHERE name = ?1", {name})
          .at(0)
          .text(0);
    }));
  }

  Rig& rig;
  std::string name;
  std::optional<Promise<>> hold;
  bool is_broken = false;
  server::FeedConsumer::Entries seen;
  server::FeedConsumer consumer;
};

struct Fed : Table {
  void start(std::optional<TimeControl> clock = {}) {
    game = astrid.ask<Joined>(Create{.variant = "hnefatafl", .side = "attackers", .clock = clock})
               .game;
    bran.ask<Joined>(Join{game});
  }

  std::int64_t entries_kept() {
    return rig.loop.await(rig.store.database.read([](store::Sql& sql) {
      return sql.query("SELECT count(*) FROM feed", {}).at(0).integer(0);
    }));
  }

  Tally tally{rig};
};

TEST_CASE_FIXTURE(Fed, "the feed has starts, ends and slow moves, and a blitz move adds nothing") {
  start(IncrementClock{180'000, 0});
  play({"d1-d3", "f4-f3"});
  astrid.ask<Ok>(Resign{game});
  CHECK(tally.letters() == "se");

  start(PerMoveClock{86'400'000});
  play({"d1-d3", "f4-f3"});
  CHECK(tally.letters() == "sesmm");
  CHECK(tally.seen.back().game == game);
  CHECK(tally.seen.back().seq == state().seq);

  astrid.ask<Ok>(Resign{astrid.ask<Joined>(Create{"fidchell"}).game});
  CHECK(tally.letters() == "sesmme");
}

TEST_CASE_FIXTURE(Fed, "two nodes that read the same entries act on them once") {
  Rig other(scratch);
  Tally there(other);
  there.hold.emplace();
  start();
  CHECK(there.letters().empty());
  CHECK(tally.letters() == "s");
  there.hold->fulfil();
  there.hold.reset();
  CHECK(there.letters() == "s");
  CHECK(there.seen.size() == 1);

  astrid.ask<Ok>(Resign{game});
  CHECK(there.letters() == "se");
  CHECK(tally.letters() == "se");
}

TEST_CASE_FIXTURE(Fed, "entries wait for the slowest consumer, and no longer") {
  Tally slow(rig, "slow");
  slow.is_broken = true;
  for (int n = 0; n < 3; ++n) start();
  CHECK(tally.letters() == "sss");
  CHECK(slow.letters().empty());
  CHECK(entries_kept() >= 3);

  Rig restarted(scratch);
  CHECK(Tally(restarted, "slow").letters() == "sss");
  CHECK(entries_kept() == 1);
  start();
  CHECK(tally.letters() == "ssss");
}

TEST_CASE_FIXTURE(Table, "a rematch that was agreed just before a crash is started from the feed") {
  astrid.ask<Ok>(Resign{game});
  astrid.ask<Ok>(Offer{game, Proposal::rematch});
  const std::string rematch = "000000000001";
  rig.loop.await(
      rig.store.log.append({.game = game,
                            .expected_seq = state().seq,
                            .events = {R"({"type":"rematched","at":0,"game":")" + rematch + "\"}"},
                            .news = {store::Feed::Kind::rematch_agreed}}));

  Rig restarted(scratch);
  Visitor again(restarted, astrid.returning());
  for (int n = 0; n < 3; ++n) restarted.pass(3s);
  const auto games = again.ask<Games>(GetGames{}).games;
  REQUIRE(games.size() == 1);
  CHECK(games.front().game == rematch);
}

}  // namespace

}  // namespace taflhall::testing
