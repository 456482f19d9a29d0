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

  ScratchFolder folder;
  Rig rig{folder};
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
      sql.execute("INSERT INTO events VALUES ('game', 1, 'lost')", {});
      sql.execute("INSERT INTO nowhere VALUES (1)", {});
    });
  });
  CHECK(!answer.has_value());
  CHECK((append(0, {"kept"}) == Appended::committed));
  CHECK(read(0) == Texts{"kept"});
}

TEST_CASE_FIXTURE(Log, "the writer waits for the disk") {
  const auto synchronous = rig.loop.await<std::int64_t>([&](auto done) {
    rig.store.database.write(
        done, [](store::Sql& sql) { return sql.query("PRAGMA synchronous", {}).at(0).integer(0); });
  });
  constexpr int full = 2;
  CHECK(synchronous.value() == full);
}

}  // namespace
}  // namespace taflhall::testing
