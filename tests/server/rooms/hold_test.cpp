#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// Or on a shared store its players would still count as connected, to another node.
const ScratchStore& with_last_run_gone(Table& table) {
  if (table.scratch.location.is_shared())
    table.scratch.location.open(store::Access::write)->run_script("DELETE FROM nodes");
  return table.scratch;
}

/// One run of the server, in which a spectator follows the table's game.
struct LaterRun {
  explicit LaterRun(Table& table) : game(table.game), rig(with_last_run_gone(table)) {
    cara.ask<Joined>(Watch{game});
  }

  /// As one who came now would see it.
  Clock clock() {
    cara.ask<Joined>(Watch{game});
    return cara.heard<State>().back().clock.value();
  }
  std::int64_t left(const char* side) { return clock().remaining_ms.at(side); }

  std::string game;
  Rig rig;
  Visitor cara{rig, "Cara"};
};

/// Astrid is to move, with ten seconds left. Bran has twenty.
struct Interrupted : Table {
  Interrupted()
      : Table({.variant = "hnefatafl", .side = "attackers", .clock = IncrementClock{20'000, 0}}) {
    rig.pass(20s);  // past the hold that the first run began with
    play({"d1-d2", "f4-f3"});
    rig.pass(10s);
  }
};

TEST_CASE_FIXTURE(Interrupted, "after a restart the mover's clock is held until they are back") {
  LaterRun run(*this);
  Visitor opponent(run.rig, bran.returning());
  opponent.ask<Joined>(Join{game});
  opponent.ask<Ok>(Offer{game, Proposal::draw});
  run.rig.pass(12s);
  CHECK(run.left("attackers") == 10'000);
  CHECK(run.clock().held_ms == 2'999);

  Visitor mover(run.rig, astrid.returning());
  mover.ask<Joined>(Join{game});
  opponent.await<State>([](const State& state) { return !state.clock->held_ms; });
  // Leaving again earns no more, and nor does a turn that begins later.
  mover.ask<Ok>(Leave{game});
  run.rig.pass(1s);
  mover.ask<Ok>(Move{game, 2, "d2-d3"});
  opponent.ask<Ok>(Move{game, 3, "f3-e3"});
  run.rig.pass(1s);
  CHECK(run.left("attackers") == 8'000);
  CHECK(LaterRun(*this).left("attackers") == 8'000);
}

TEST_CASE_FIXTURE(Interrupted, "a hold lasts fifteen seconds at most") {
  LaterRun run(*this);
  run.rig.pass(16s);
  CHECK(!run.cara.heard<State>().back().clock->held_ms);
  CHECK(run.left("attackers") == 8'999);
  run.rig.pass(8'998ms);
  CHECK(!run.cara.heard<State>().back().result);
  run.rig.pass(1ms);
  CHECK(run.cara.heard<State>().back().result.value().reason == "timeout");
}

TEST_CASE_FIXTURE(Interrupted,
                  "a move is as good as coming back, and the hold passes to the other") {
  LaterRun run(*this);
  run.rig.pass(5s);
  Visitor(run.rig, astrid.returning()).ask<Ok>(Move{game, 2, "d2-d3"});
  run.rig.pass(5s);
  CHECK(run.clock().remaining_ms ==
        BySide<std::int64_t>{{"attackers", 10'000}, {"defenders", 20'000}});
}

TEST_CASE_FIXTURE(Interrupted, "a second restart during a hold takes none of it away") {
  LaterRun(*this).rig.pass(8s);
  LaterRun run(*this);
  run.rig.pass(14s);
  CHECK(run.left("attackers") == 10'000);
}

TEST_CASE_FIXTURE(Interrupted, "a long stall is followed by a hold too") {
  rig.missed += 1min;
  astrid.ask<Ok>(Leave{game});
  rig.pass({});
  bran.ask<Joined>(Join{game});
  rig.pass(12s);
  play({"d2-d3"});
  CHECK(state().clock->remaining_ms.at("attackers") == 10'000);
}

TEST_CASE("the time for a first move is held, but not in a game that began after the restart") {
  Table table({.variant = "hnefatafl", .side = "attackers", .clock = IncrementClock{20'000, 0}});
  CHECK(!table.state().clock->held_ms);
  table.rig.pass(55s);
  LaterRun run(table);
  run.rig.pass(10s);
  CHECK(run.clock().abort_ms == 5'000);
  run.rig.pass(10s);
  CHECK(run.cara.heard<State>().back().result.value().reason == "aborted");
}

}  // namespace
}  // namespace taflhall::testing
