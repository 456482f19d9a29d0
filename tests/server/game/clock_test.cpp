#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

constexpr IncrementClock five_plus_two{300'000, 2'000};

/// Both first moves are made, so side one's clock is running.
struct Blitz : Table {
  explicit Blitz(TimeControl clock = five_plus_two)
      : Table({.variant = "hnefatafl", .side = "attackers", .clock = clock}) {
    play({"d1-d2", "f4-f3"});
  }
  [[nodiscard]] std::int64_t left(const char* side) const {
    return state().clock.value().remaining_ms.at(side);
  }
};

TEST_CASE("clocks start once each side has moved, and a move earns its increment") {
  Table table({.variant = "hnefatafl", .side = "attackers", .clock = five_plus_two});
  table.rig.pass(50s);
  table.play({"d1-d2"});
  CHECK(!table.state().clock->running);
  CHECK(table.state().clock->abort_ms == 60'000);
  table.rig.pass(50s);
  table.play({"f4-f3"});
  CHECK(table.state().clock->running == "attackers");
  table.rig.pass(10s);
  table.play({"d2-d3"});
  CHECK(table.state().clock->remaining_ms ==
        BySide<std::int64_t>{{"attackers", 292'000}, {"defenders", 300'000}});
}

TEST_CASE("a live game whose first move does not come in a minute is called off") {
  Table table({.variant = "fidchell", .side = "gold", .clock = five_plus_two});
  table.rig.pass(59'999ms);
  CHECK(!table.state().result);
  table.rig.pass(1ms);
  CHECK(table.state().result.value().reason == "aborted");
}

TEST_CASE("a longer clock allows longer for a first move") {
  for (const auto& [clock, limit] :
       std::vector<std::pair<IncrementClock, Duration>>{{{60'000, 0}, 1min},
                                                        {{1'800'000, 0}, 3min},
                                                        {{900'000, 15'000}, 150s},
                                                        {{10'800'000, 0}, 5min}}) {
    Table table({.variant = "hnefatafl", .side = "attackers", .clock = clock});
    CHECK(table.state().clock->abort_ms == limit.count());
    table.rig.pass(limit - 1ms);
    CHECK(!table.state().result);
    table.rig.pass(1ms);
    CHECK(table.state().result.value().reason == "aborted");
  }
}

TEST_CASE("a correspondence game whose first moves do not come is called off, even unwatched") {
  Table table({.variant = "hnefatafl", .side = "attackers", .clock = PerMoveClock{86'400'000}});
  table.rig.pass(23h);
  table.play({"d1-d2"});
  CHECK(table.state().clock->abort_ms == 86'400'000);
  table.astrid.ask<Ok>(Leave{table.game});
  table.bran.ask<Ok>(Leave{table.game});
  table.rig.pass(23h);
  CHECK(table.bran.ask<Games>(GetGames{}).games.size() == 1);
  table.rig.pass(1h);
  CHECK(table.bran.ask<Games>(GetGames{}).games.empty());
  table.bran.ask<Joined>(Watch{table.game});
  CHECK(table.state().result.value().reason == "aborted");
}

TEST_CASE("an unwatched flag falls on time, whichever deadline was stored before it") {
  Table table({.variant = "hnefatafl", .side = "attackers", .clock = five_plus_two});
  table.play({"d1-d2", "f4-f3"});
  table.rig.pass(30s);
  table.play({"d2-d3"});
  Duration left = 300s;
  SUBCASE("one a little earlier") {}
  SUBCASE("one a little later") {
    table.rig.pass(70s);
    table.play({"f3-f4", "d3-d2"});
    left = 232s;
  }
  SUBCASE("one much earlier") {
    table.rig.pass(200s);
    table.play({"f3-f4"});
    left = 272s;
  }
  SUBCASE("one much later") {
    table.rig.pass(200s);
    table.play({"f3-f4", "d3-d2"});
    left = 102s;
  }
  table.astrid.ask<Ok>(Leave{table.game});
  table.bran.ask<Ok>(Leave{table.game});
  table.rig.pass(10s);
  table.rig.pass(left - 11s);
  CHECK(table.bran.ask<Games>(GetGames{}).games.size() == 1);
  table.rig.pass(2s);
  CHECK(table.bran.ask<Games>(GetGames{}).games.empty());
}

TEST_CASE_FIXTURE(Blitz, "a step of the wall clock is charged to nobody, and is no absence") {
  astrid.ask<Ok>(Leave{game});
  rig.wall_ahead = 1h;
  rig.pass(1s);
  CHECK(bran.ask<Error>(Claim{game, Claimed::win}).code == ErrorCode::no_offer);
  rig.wall_ahead = -1h;
  rig.pass(1s);
  play({"d2-d3"});
  CHECK(left("attackers") == 300'000);
}

TEST_CASE_FIXTURE(Blitz, "a takeback drops the increments of the undone moves, and no others") {
  const auto take_back = [&] {
    astrid.ask<Ok>(Offer{game, Proposal::takeback});
    bran.ask<Ok>(Accept{game, Proposal::takeback});
  };
  rig.pass(10s);
  play({"d2-d3", "f3-e3"});
  SUBCASE("for both sides") {
    take_back();
    CHECK(state().clock->remaining_ms ==
          BySide<std::int64_t>{{"attackers", 290'000}, {"defenders", 300'000}});
    take_back();  // the first moves earned none
    CHECK(state().clock->remaining_ms ==
          BySide<std::int64_t>{{"attackers", 290'000}, {"defenders", 300'000}});
  }
  SUBCASE("but makes no flag fall") {
    rig.pass(290'500ms);
    take_back();
    CHECK(left("attackers") == 1'000);
  }
  SUBCASE("unless format 1 stored it") {
    take_back();
    scratch.location.open(store::Access::write)
        ->run_script(R"(UPDATE events SET body = replace(body, ',"drops_increments":true', ''))");
    Rig restarted(scratch);
    Visitor cara(restarted, "Cara");
    cara.ask<Joined>(Watch{game});
    CHECK(cara.heard<State>().back().clock->remaining_ms ==
          BySide<std::int64_t>{{"attackers", 292'000}, {"defenders", 302'000}});
  }
}

TEST_CASE_FIXTURE(Blitz, "with both players gone, a spectator sees the flag fall on time") {
  Visitor cara(rig, "Cara");
  cara.ask<Joined>(Watch{game});
  astrid.ask<Ok>(Leave{game});
  bran.ask<Ok>(Leave{game});
  rig.pass(299'999ms);
  CHECK(!cara.heard<State>().back().result);
  rig.pass(1ms);
  const State last = cara.heard<State>().back();
  CHECK(last.verdict == "The defenders win: the attackers ran out of time.");
  CHECK(last.clock->remaining_ms.at("attackers") == 0);
  CHECK(!last.clock->running);
}

TEST_CASE_FIXTURE(Blitz, "a flag falls in a game that is not even in memory") {
  astrid.ask<Ok>(Leave{game});
  bran.ask<Ok>(Leave{game});
  rig.pass(1min);
  REQUIRE(rig.app.levels().games_loaded == 0);
  rig.pass(4min);
  CHECK(bran.ask<Games>(GetGames{}).games.empty());
}

TEST_CASE_FIXTURE(Blitz, "a move that comes after the flag is refused, even between ticks") {
  rig.now += 5min;
  CHECK(astrid.ask<Error>(Move{game, 2, "d2-d3"}).code == ErrorCode::not_playing);
  CHECK(state().result.value().reason == "timeout");
}

TEST_CASE_FIXTURE(Blitz, "a minute in which the server is down is charged to nobody") {
  rig.pass(10s);
  Rig restarted(scratch, rig.now + 1min);
  Visitor again(restarted, astrid.returning());
  again.ask<Joined>(Join{game});
  CHECK(again.heard<State>().back().clock->remaining_ms.at("attackers") == 290'000);
}

TEST_CASE_FIXTURE(Blitz, "nor is time in which the store cannot be written") {
  const auto sql = scratch.location.open(store::Access::write);
  sql->run_script("ALTER TABLE heartbeat RENAME TO broken");
  rig.pass(1s);
  rig.pass(10min);
  sql->run_script("ALTER TABLE broken RENAME TO heartbeat");
  rig.pass(1s);
  play({"d2-d3"});
  CHECK(left("attackers") == 301'000);
}

TEST_CASE_FIXTURE(Blitz, "lag is refunded, but feigning it buys only the allowance") {
  astrid.lag = 10s;
  bran.lag = 80ms;
  for (const auto* move : {"d2-d3", "f3-e3", "d3-d2", "e3-g3", "d2-c2", "g3-h3"}) {
    rig.pass(3s);
    play({move});
  }
  CHECK(left("attackers") == 297'000 + 1'000 + 100 + 100);
  CHECK(left("defenders") == 297'000 + 3 * 80);
}

TEST_CASE("a seven-day game lies idle for two days, and each move has its seven") {
  constexpr std::int64_t week_ms = Duration(7 * 24h).count();
  Blitz table(PerMoveClock{week_ms});
  table.astrid.ask<Ok>(Leave{table.game});
  table.rig.pass(48h);
  CHECK(table.bran.ask<Error>(Claim{table.game, Claimed::win}).code == ErrorCode::no_offer);
  table.play({"d2-d3"});
  CHECK(table.left("attackers") == week_ms);
  table.rig.pass(7 * 24h);
  CHECK(table.state().result.value().winner == "attackers");
}

TEST_CASE_FIXTURE(Blitz, "an opponent who has been gone a minute can be claimed against") {
  astrid.ask<Ok>(Leave{game});
  rig.pass(59s);
  CHECK(bran.ask<Error>(Claim{game, Claimed::win}).code == ErrorCode::no_offer);
  rig.pass(1s);
  CHECK(bran.heard<Presence>().back().gone == "attackers");
  CHECK(astrid.ask<Error>(Claim{game, Claimed::win}).code == ErrorCode::no_offer);
  SUBCASE("for the win") {
    bran.ask<Ok>(Claim{game, Claimed::win});
    CHECK(state().verdict == "The defenders win: the attackers left the game.");
  }
  SUBCASE("for a draw") {
    bran.ask<Ok>(Claim{game, Claimed::draw});
    CHECK(state().verdict == "Draw: a player left the game.");
  }
  SUBCASE("but not once they are back") {
    astrid.ask<Joined>(Join{game});
    bran.ask<Error>(Claim{game, Claimed::win});
  }
}

TEST_CASE("after a takeback the right clock runs, also across Fidchell's double turn") {
  const Setup setup{"/G6/7/7/7/7/7/6S/", "gold", {{{"gold", 1}, {"silver", 1}}}};
  Table table({.variant = "fidchell", .side = "gold", .setup = setup, .clock = five_plus_two});
  table.play({"c1", "e7"});
  CHECK(table.state().clock->running == "silver");
  table.play({"e7-e5"});
  table.rig.pass(4s);
  table.bran.ask<Ok>(Offer{table.game, Proposal::takeback});
  table.astrid.ask<Ok>(Accept{table.game, Proposal::takeback});
  for (const Visitor* screen : {&table.astrid, &table.bran}) {
    const State state = screen->heard<State>().back();
    CHECK(state.history.value().size() == 2);
    CHECK(state.clock->running == "silver");
    CHECK(state.clock->remaining_ms.at("gold") == 296'000);
    CHECK(state.clock->remaining_ms.at("silver") == 300'000);
  }
}

TEST_CASE("running out of time against a lone Fidchell piece is a draw") {
  Table table({.variant = "fidchell",
               .side = "gold",
               .setup = Setup{"/GG5/7/7/7/7/7/6S/", "gold"},
               .clock = five_plus_two});
  table.play({"a1-a2", "g7-g6"});
  table.rig.pass(5min);
  CHECK(table.state().result.value().reason == "timeout");
  CHECK(!table.state().result->winner);
}

TEST_CASE_FIXTURE(Table, "a clock that makes no sense is refused") {
  for (const TimeControl clock : std::vector<TimeControl>{
           IncrementClock{}, IncrementClock{999, 0}, IncrementClock{1000, -1}, PerMoveClock{999}}) {
    CHECK(astrid.ask<Error>(Create{.variant = "fidchell", .clock = clock}).code ==
          ErrorCode::bad_request);
  }
}

}  // namespace
}  // namespace taflhall::testing
