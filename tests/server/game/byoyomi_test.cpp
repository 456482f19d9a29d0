#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

constexpr IncrementClock minute_then_three{
    .initial_ms = 60'000, .byoyomi_ms = 10'000, .periods = 3};

/// The attackers' clock is running.
struct Overtime : Table {
  explicit Overtime(IncrementClock clock = minute_then_three)
      : Table({.variant = "hnefatafl", .side = "attackers", .clock = clock}) {
    play({"d1-d2", "f4-f3"});
  }

  static std::string face_in(const State& state) {
    const Clock& clock = state.clock.value();
    return std::to_string(clock.remaining_ms.at("attackers")) +
           (clock.in_byoyomi.value().at("attackers") ? " x" : " +") +
           std::to_string(clock.periods_left.value().at("attackers"));
  }
  std::string face() {
    bran.ask<Joined>(Join{game});
    return face_in(state());
  }
};

TEST_CASE_FIXTURE(Overtime, "byo-yomi follows the main time, and only a whole period is lost") {
  rig.pass(59s);
  CHECK(face() == "1000 +3");
  rig.pass(10s);
  CHECK(face() == "1000 x3");
  play({"d2-d3", "f3-e3"});
  CHECK(face() == "10000 x3");
  rig.pass(25s);
  CHECK(face() == "5000 x1");
  play({"d3-d2", "e3-g3"});
  rig.pass(9'999ms);
  CHECK(!state().result);
  rig.pass(1ms);
  CHECK(state().result.value().reason == "timeout");
  CHECK(face() == "0 x0");
}

TEST_CASE_FIXTURE(Overtime, "refunded lag saves a period") {
  astrid.lag = 300ms;
  rig.pass(70'200ms);
  play({"d2-d3"});
  CHECK(face() == "10000 x3");
}

TEST_CASE_FIXTURE(Overtime, "a takeback renews the present period, and gives back no lost one") {
  rig.pass(74s);
  bran.ask<Ok>(Offer{game, Proposal::takeback});
  astrid.ask<Ok>(Accept{game, Proposal::takeback});
  CHECK(face() == "10000 x2");
}

TEST_CASE_FIXTURE(Overtime, "a hold after a restart costs no period") {
  rig.pass(68s);
  Rig restarted(scratch, rig.now + 1min);
  restarted.pass(12s);
  Visitor again(restarted, astrid.returning());
  again.ask<Joined>(Join{game});
  again.ask<Ok>(Move{game, 2, "d2-d3"});
  CHECK(face_in(again.heard<State>().back()) == "10000 x3");
}

TEST_CASE("byo-yomi needs no main time, and an increment lengthens a turn's first period") {
  Overtime table({.increment_ms = 2'000, .byoyomi_ms = 10'000, .periods = 2});
  CHECK(table.face() == "12000 x2");
  table.rig.pass(13s);
  CHECK(table.face() == "9000 x1");
  table.play({"d2-d3"});
  CHECK(table.face() == "12000 x1");
}

}  // namespace
}  // namespace taflhall::testing
