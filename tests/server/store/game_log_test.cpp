#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using store::Appended;
using Texts = std::vector<std::string>;

struct Log {
  Appended append(std::int64_t expected_seq, Texts events) {
    return rig.loop.await(rig.store.log.append({"game", expected_seq, std::move(events)}));
  }
  Texts read(std::int64_t after_seq) {
    return rig.loop.await(rig.store.log.read("game", after_seq));
  }

  ScratchStore scratch;
  Rig rig{scratch};
};

TEST_CASE_FIXTURE(Log, "an append from behind the head conflicts and writes nothing") {
  CHECK((append(0, {"a", "b"}) == Appended::committed));
  CHECK((append(1, {"x", "y"}) == Appended::conflict));
  CHECK((append(2, {"'; --"}) == Appended::committed));
  CHECK(read(0) == Texts{"a", "b", "'; --"});
  CHECK(read(2) == Texts{"'; --"});
}

TEST_CASE_FIXTURE(Log, "a read does not see what is committed between its statements") {
  rig.pass({});  // the writes of starting up
  const auto look = [](store::Sql& sql) {
    return sql.query("SELECT 1 FROM feed_cursors WHERE consumer = 'late'", {}).size();
  };
  const auto look_twice = [&](store::Sql& sql) {
    look(sql);
    const auto other = scratch.location.open(store::Access::write);
    other->begin();
    other->perform("INSERT INTO feed_cursors (consumer, number) VALUES ('late', 0)", {});
    other->commit();
    return look(sql);
  };
  CHECK(rig.loop.await(rig.store.database.read(look_twice)) == 0);
  CHECK(rig.loop.await(rig.store.database.read(look)) == 1);
}

TEST_CASE_FIXTURE(Log, "work that fails is rolled back, and the store carries on") {
  const auto work = [](store::Sql& sql) {
    store::event_table::add(sql,
                            std::array{store::event_table::Addition{"game", 0, Texts{"lost"}}});
    sql.execute("INSERT INTO nowhere VALUES (1)", {});
  };
  CHECK_THROWS_AS(rig.loop.await(rig.store.database.write(work)), Failure);
  CHECK((append(0, {"kept"}) == Appended::committed));
  CHECK(read(0) == Texts{"kept"});
}

TEST_CASE_FIXTURE(Log, "the writer waits for the disk") {
  const bool is_shared = rig.store.database.is_shared();
  const auto setting = rig.loop.await(rig.store.database.write([&](store::Sql& sql) {
    return sql.query(is_shared ? "SHOW synchronous_commit" : "PRAGMA synchronous", {})
        .at(0)
        .text(0);
  }));
  CHECK(setting == (is_shared ? "on" : "2"));  // SQLite's FULL
}

TEST_CASE_FIXTURE(Log, "appends and reads that are gathered each get their own answer") {
  const Texts awkward{R"({"a":"\\\"{,}"})", "NULL", "", " Þóra ?1 $1 "};
  REQUIRE((append(0, {"first"}) == Appended::committed));
  const Texts games{"one", "game", "two", "three"};
  const auto for_all_at_once = [&](const auto& start) {
    std::vector<decltype(start(""))> tasks;
    tasks.reserve(games.size());
    for (const auto& game : games) tasks.push_back(start(game));
    std::vector<decltype(tasks[0].await_resume())> results;
    results.reserve(tasks.size());
    for (auto& task : tasks) results.push_back(rig.loop.await(task));
    return results;
  };
  const auto answers = for_all_at_once([&](const std::string& game) {
    return rig.store.log.append({game, game == "three" ? 5 : 0, awkward});
  });
  CHECK((answers == std::vector<Appended>{Appended::committed, Appended::conflict,
                                          Appended::committed, Appended::conflict}));

  const auto logs = for_all_at_once(
      [&](const std::string& game) { return rig.store.log.read(game, game == "two" ? 3 : 0); });
  CHECK(logs == std::vector<Texts>{awkward, {"first"}, {awkward.back()}, {}});
}

}  // namespace
}  // namespace taflhall::testing
