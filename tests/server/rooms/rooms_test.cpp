#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

TEST_CASE_FIXTURE(Table, "presence is sent at most once a second, and only when it changes") {
  rig.pass(0ms);
  CHECK(astrid.heard<Presence>().size() == 1);
  Visitor cara(rig, "Cara");
  cara.ask<Joined>(Watch{game});
  rig.pass(999ms);
  CHECK(astrid.heard<Presence>().size() == 1);
  rig.pass(1ms);
  CHECK(astrid.heard<Presence>().back().spectators == 1);

  cara.ask<Ok>(Leave{game});
  cara.ask<Joined>(Watch{game});
  rig.pass(1s);
  CHECK(astrid.heard<Presence>().size() == 2);
  CHECK(cara.heard<Presence>().size() == 2);
}

TEST_CASE_FIXTURE(Table, "an opponent who joins and goes between two announcements is shown away") {
  const std::string second = astrid.ask<Joined>(Create{"fidchell", "gold"}).game;
  rig.pass(1s);
  const auto before = astrid.heard<Presence>().size();
  Visitor(rig, "Cara").ask<Joined>(Join{second});
  rig.pass(1s);
  REQUIRE(astrid.heard<Presence>().size() == before + 1);
  CHECK(!astrid.heard<Presence>().back().online.at("silver"));
}

TEST_CASE_FIXTURE(Table, "a room that nobody is in is dropped, and loaded again on demand") {
  astrid.ask<Ok>(Move{game, 0, "d1-d3"});
  astrid.ask<Ok>(Leave{game});
  rig.pass(1min);
  CHECK(rig.app.levels().games_loaded == 1);
  bran.ask<Ok>(Leave{game});
  bran.ask<Error>(Watch{"000000000000"});
  rig.pass(1min);
  CHECK(rig.app.levels().games_loaded == 0);
  bran.ask<Ok>(Move{game, 1, "f4-f3"});
}

TEST_CASE_FIXTURE(Table, "nobody hears of a move before it is committed") {
  const auto blocker = scratch.location.open(store::Access::write);
  blocker->begin();
  blocker->query("SELECT 1", {});
  astrid.tell(Move{game, 0, "d1-d3"});
  Visitor again(rig, bran.returning());  // the loop and the reader carry on meanwhile
  CHECK(astrid.heard<Ok>().empty());
  CHECK(bran.heard<State>().back().ply == 0);
  blocker->commit();
  rig.pass(0ms);
  CHECK(astrid.heard<Ok>().size() == 1);
  CHECK(bran.heard<State>().back().ply == 1);
}

TEST_CASE_FIXTURE(Table, "a room whose append conflicts loads the new entries and decides again") {
  Rig other(scratch);
  Visitor astrid_there(other, astrid.returning());
  Visitor bran_there(other, bran.returning());
  astrid_there.ask<Ok>(Move{game, 0, "d1-d3"});
  bran_there.ask<Ok>(Move{game, 1, "f4-f3"});

  CHECK(astrid.ask<Error>(Move{game, 0, "d1-d2"}).code == ErrorCode::stale_ply);
  std::vector<std::int64_t> plies;
  for (const State& state : bran.heard<State>()) plies.push_back(state.ply);
  CHECK(plies == std::vector<std::int64_t>{0, 1, 2});
}

TEST_CASE_FIXTURE(Table, "a chain of events that has lost its head is damage") {
  if (scratch.location.is_shared()) return;  // which keeps no chain
  scratch.location.open(store::Access::write)->run_script("DELETE FROM events WHERE seq = 2");
  Rig restarted(scratch);
  CHECK(Visitor(restarted, "Cara").ask<Error>(Watch{game}).key == "error.game_damaged");
}

TEST_CASE_FIXTURE(Table, "a damaged log costs its own game and no other") {
  rig.loop.await(rig.store.log.append({game, 2, {R"({"type":"moved","move":"a1-a2","at":0})"}}));
  Rig restarted(scratch);
  Visitor cara(restarted, "Cara");
  CHECK(cara.ask<Error>(Watch{game}).message == "This game's record is damaged.");
  cara.ask<Joined>(Create{"fidchell"});
}

}  // namespace
}  // namespace taflhall::testing
