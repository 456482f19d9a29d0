#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using store::Appended;
using Texts = std::vector<std::string>;

struct Log {
  store::Answer<Appended> append(std::int64_t expected_seq, Texts events) {
    return rig.loop.await<Appended>([&](auto done) {
      rig.store.log.append({"game", expected_seq, events}, done);
    });
  }
  Texts read(std::int64_t after_seq) {
    return rig.loop.await<Texts>([&](auto done) { rig.store.log.read("game", after_seq, done); })
        .value();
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

TEST_CASE_FIXTURE(Log, "work that fails is rolled back, and the store carries on") {
  const auto answer = rig.loop.await<void>([&](auto done) {
    rig.store.database.write(done, [](store::Sql& sql) {
      store::event_table::add(sql,
                              std::array{store::event_table::Addition{"game", 0, Texts{"lost"}}});
      sql.execute("INSERT INTO nowhere VALUES (1)", {});
    });
  });
  CHECK(!answer.has_value());
  CHECK((append(0, {"kept"}) == Appended::committed));
  CHECK(read(0) == Texts{"kept"});
}

TEST_CASE_FIXTURE(Log, "the writer waits for the disk") {
  const bool is_shared = rig.store.database.is_shared();
  const auto setting = rig.loop.await<std::string>([&](auto done) {
    rig.store.database.write(done, [&](store::Sql& sql) {
      return sql.query(is_shared ? "SHOW synchronous_commit" : "PRAGMA synchronous", {})
          .at(0)
          .text(0);
    });
  });
  CHECK(setting.value() == (is_shared ? "on" : "2"));  // SQLite's FULL
}

TEST_CASE_FIXTURE(Log, "appends and reads that are gathered each get their own answer") {
  const Texts awkward{R"({"a":"\\\"{,}"})", "NULL", "", " Þóra ?1 $1 "};
  REQUIRE((append(0, {"first"}) == Appended::committed));
  std::vector<Appended> answers;
  std::vector<Texts> logs;
  const Texts games{"one", "game", "two", "three"};
  for (const auto& game : games)
    rig.store.log.append({game, game == "three" ? 5 : 0, awkward},
                         [&](auto answer) { answers.push_back(answer.value()); });
  rig.loop.run_until([&] { return answers.size() == games.size(); });
  CHECK((answers == std::vector<Appended>{Appended::committed, Appended::conflict,
                                          Appended::committed, Appended::conflict}));

  for (const auto& game : games)
    rig.store.log.read(game, game == "two" ? 3 : 0, [&](auto log) { logs.push_back(log.value()); });
  rig.loop.run_until([&] { return logs.size() == games.size(); });
  CHECK(logs == std::vector<Texts>{awkward, {"first"}, {awkward.back()}, {}});
}

}  // namespace
}  // namespace taflhall::testing
