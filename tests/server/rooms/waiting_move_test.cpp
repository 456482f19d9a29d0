#include "tests/server/rig.hpp"

namespace taflhall::testing {

namespace {

using namespace std::chrono_literals;
using namespace protocol;

}  // namespace

/// An operation that answers when the test says so.
struct SlowPing {
  Task<Pong> ping(const server::Actor& /*actor*/, const Ping& /*request*/) {
    co_await release.task();
    co_return {};
  }

  Promise<> release;
};

namespace {

TEST_CASE("no flag falls while a move that came in time waits behind another request") {
  Table table({.variant = "hnefatafl", .side = "attackers", .clock = IncrementClock{5'000, 0}});
  table.play({"d1-d2", "f4-f3"});
  SlowPing slow;
  table.rig.services.operations.add(&slow, &SlowPing::ping);
  table.rig.pass(4s);
  table.astrid.may_be_paused = true;
  table.astrid.tell(Ping{});
  table.astrid.tell(Move{table.game, 2, "d2-d3"});
  table.rig.pass(2s);
  table.bran.ask<Ok>(Offer{table.game, Proposal::draw});
  CHECK(!table.state().result);

  SUBCASE("and then it is played") {
    slow.release.fulfil();
    const State state = table.bran.await<State>([](const State& seen) { return seen.ply == 3; });
    CHECK(state.clock->remaining_ms.at("attackers") == 1'000);
  }
  SUBCASE("but it buys no time for a later one") {
    Visitor(table.rig, table.astrid.returning()).ask<Error>(Move{table.game, 2, "d2-d4"});
    CHECK(table.state().result.value().reason == "timeout");
  }
}

}  // namespace

}  // namespace taflhall::testing
