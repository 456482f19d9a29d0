#include "server/notebook/plan.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// A game of Berserk in which Astrid's c6-c2 captures, and must go on with c2-c5.
struct Running : Table {
  explicit Running(const TimeControl& clock = IncrementClock{60'000, 5'000},
                   const char* first = "attackers")
      : Table({.variant = "berserk",
               .side = "attackers",
               .setup = Setup{"/11/tT9/11/11/3Tt6/2t8/5K5/11/7T3/9t1/11/", first},
               .clock = clock}) {}

  void start_clocks() { play({"j10-j9", "h9-h8"}); }
  Clock clock() {
    bran.ask<Joined>(Join{game});
    return state().clock.value();
  }
  std::int64_t astrid_ms() { return clock().remaining_ms.at("attackers"); }
  void take_back(Visitor& asker, Visitor& other) {
    asker.ask<Ok>(Offer{game, Proposal::takeback});
    other.ask<Ok>(Accept{game, Proposal::takeback});
  }
  void read_feed() {
    for (int round = 0; round < 8; ++round) rig.pass(3s);
  }
};

TEST_CASE_FIXTURE(Running, "between steps the state names the piece, and only it may move") {
  play({"c6-c2"});
  CHECK(state().turn == "attackers");
  CHECK(state().runner == "c2");
  CHECK(!state().last.value().continues);
  CHECK(astrid.heard<State>().back().legal == std::vector<std::string>{"c2-c5"});
  CHECK(astrid.ask<Error>(Move{game, 1, "j10-j9"}).code == ErrorCode::illegal_move);
  CHECK(bran.ask<Error>(Move{game, 1, "h9-h8"}).code == ErrorCode::not_your_turn);
  astrid.ask<Ok>(Move{game, 0, "c6-c2"});  // resent
  play({"c2-c5"});
  CHECK(state().ply == 2);
  CHECK(!state().runner);
  CHECK(state().last.value().continues == true);
}

TEST_CASE_FIXTURE(Running, "a turn earns one increment, and each step's lag is refunded") {
  start_clocks();
  astrid.lag = 200ms;
  rig.pass(10s);
  play({"c6-c2"});
  CHECK(astrid_ms() == 50'200);
  rig.pass(10s);
  play({"c2-c5"});
  CHECK(astrid_ms() == 45'400);

  Rig restarted(scratch);
  Visitor watcher(restarted, "Watcher");
  watcher.ask<Joined>(Watch{game});
  CHECK(watcher.heard<State>().back().clock.value().remaining_ms.at("attackers") == 45'400);
}

TEST_CASE("a period, a cap and the time for a move are each for the whole turn") {
  const auto check_falls_after = [](const TimeControl& control, Duration whole) {
    Running table(control);
    table.start_clocks();
    table.rig.pass(whole / 2);
    table.play({"c6-c2"});
    table.rig.pass(whole / 2 - 1ms);
    CHECK(!table.state().result);
    table.rig.pass(1ms);
    CHECK(table.state().result.value().reason == "timeout");
    CHECK(!table.state().runner);
  };
  check_falls_after(IncrementClock{.initial_ms = 0, .byoyomi_ms = 10'000, .periods = 1}, 10s);
  check_falls_after(IncrementClock{.initial_ms = 604'800'000, .max_move_ms = 86'400'000}, 24h);
  check_falls_after(PerMoveClock{86'400'000}, 24h);
}

TEST_CASE_FIXTURE(Running, "the limit on a first move is for its whole turn") {
  rig.pass(40s);
  play({"c6-c2"});
  CHECK(clock().abort_ms == 20'000);
  play({"c2-c5"});
  CHECK(clock().abort_ms == 60'000);
  bran.ask<Ok>(Abort{game});
}

TEST_CASE("the second side's first step starts the clocks, and ends the time for calling off") {
  Running table(IncrementClock{60'000, 5'000}, "defenders");
  table.play({"h9-h8"});
  table.rig.pass(40s);
  table.play({"c6-c2"});
  CHECK(table.astrid.ask<Error>(Abort{table.game}).code == ErrorCode::too_late);
  table.rig.pass(1s);
  CHECK(table.astrid_ms() == 59'000);
}

TEST_CASE_FIXTURE(Running, "a takeback undoes a whole turn, and what it earned") {
  start_clocks();
  SUBCASE("between its steps") { play({"c6-c2"}); }
  SUBCASE("after it") { play({"c6-c2", "c2-c5"}); }
  SUBCASE("after the answer") { play({"c6-c2", "c2-c5", "h8-h9"}); }
  take_back(astrid, bran);
  CHECK(state().ply == 2);
  CHECK(!state().runner);
  CHECK(astrid_ms() == 60'000);
}

TEST_CASE_FIXTURE(Running, "a draw offer stands through its maker's steps") {
  astrid.ask<Ok>(Offer{game, Proposal::draw});
  play({"c6-c2", "c2-c5"});
  bran.ask<Ok>(Accept{game, Proposal::draw});
  CHECK(state().result.value().reason == "agreement");
}

TEST_CASE("the opponent is told once of a turn, with all of its steps") {
  Running table(PerMoveClock{86'400'000});
  const auto turns_told = [&] {
    table.read_feed();
    std::vector<std::string> told;
    for (const Notice& notice : table.bran.heard<Notice>()) {
      if (notice.kind == "your_move") told.push_back(notice.message);
    }
    return told;
  };
  table.play({"c6-c2"});
  CHECK(turns_told().empty());
  table.play({"c2-c5"});
  CHECK(turns_told() == std::vector<std::string>{
                            "Astrid played c6-c2 c2-c5 in your game of Berserk. It is your move."});
}

TEST_CASE("a conditional move is a whole turn") {
  Running table(PerMoveClock{86'400'000}, "defenders");
  const PlanMoves unfinished{table.game, 0, 0, {server::Plan::Line{"h9-h8", "c6-c2"}}};
  CHECK(table.astrid.ask<Error>(unfinished).key == "error.plan_stops_mid_turn");
  table.astrid.ask<Notebook>(PlanMoves{table.game, 0, 0, {{"h9-h8", "c6-c2", "c2-c5"}}});
  table.play({"h9-h8"});
  table.read_feed();
  CHECK(table.state().ply == 3);
  CHECK(table.state().turn == "defenders");
}

TEST_CASE("a conditional move waits for the end of the opponent's turn") {
  Running table(PerMoveClock{86'400'000});
  table.bran.ask<Notebook>(PlanMoves{table.game, 0, 0, {{"c6-c2", "c2-c5", "h9-h8"}}});
  table.play({"c6-c2"});
  table.read_feed();
  table.play({"c2-c5"});
  table.read_feed();
  CHECK(table.state().last.value().move == "h9-h8");
}

TEST_CASE_FIXTURE(Running, "the analysis board names the piece that must go on") {
  const Setup start = bran.heard<State>().front().start.value();
  const auto analysis =
      bran.ask<Analysis>(Analyse{"berserk", start, std::vector<std::string>{"c6-c2"}, false});
  CHECK(analysis.runner == "c2");
}

}  // namespace
}  // namespace taflhall::testing
