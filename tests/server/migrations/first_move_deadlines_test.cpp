#include "server/migrations/migration.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;

TEST_CASE("a stored correspondence game is given the deadline that a new one would have") {
  Table table(
      {.variant = "hnefatafl", .side = "attackers", .clock = protocol::PerMoveClock{86'400'000}});
  table.rig.pass(1h);
  SUBCASE("with no move") {}
  SUBCASE("with one") { table.play({"d1-d2"}); }
  table.rig.pass(1h);
  table.bran.ask<protocol::Ok>(protocol::Rename{"Brendan"});
  table.rig.pass(1h);

  const auto sql = table.scratch.location.open(store::Access::write);
  const auto deadline = [&] {
    return sql->query("SELECT play_ms FROM deadlines", {}).at(0).integer(0);
  };
  sql->begin();
  const std::int64_t expected = deadline();
  sql->perform("DELETE FROM deadlines", {});
  store::add_first_move_deadlines(*sql);
  CHECK(deadline() == expected);
  sql->commit();
}

}  // namespace
}  // namespace taflhall::testing
