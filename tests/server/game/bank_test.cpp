#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

constexpr std::int64_t in_ms(Duration time) { return time.count(); }
constexpr IncrementClock federation_clock{in_ms(156h), in_ms(10h)};

TEST_CASE("a bank of days is a correspondence game") {
  Table table({.variant = "hnefatafl", .side = "attackers", .clock = federation_clock});
  CHECK(table.state().clock->abort_ms == in_ms(156h));
  table.play({"d1-d2", "f4-f3"});
  table.rig.pass(48h);
  CHECK(!table.bran.ask<Tv>(GetTv{}).game);
  table.astrid.ask<Ok>(Leave{table.game});
  table.rig.pass(2h);
  CHECK(table.bran.ask<Error>(Claim{table.game, Claimed::win}).code == ErrorCode::no_offer);
  table.play({"d2-d3"});
  CHECK(table.state().clock->remaining_ms.at("attackers") == in_ms(116h));
  const auto moves_in_feed = table.rig.loop.await(table.rig.store.database.read(
      [](store::Sql& sql) { return sql.query("SELECT 1 FROM feed WHERE kind = 'm'", {}).size(); }));
  CHECK(moves_in_feed > 0);
  table.rig.pass(156h);
  CHECK(table.state().result.value().winner == "attackers");
}

TEST_CASE("a cap on one move runs out though the bank has not") {
  IncrementClock capped = federation_clock;
  capped.max_move_ms = in_ms(48h);
  Table table({.variant = "hnefatafl", .side = "attackers", .clock = capped});
  CHECK(table.state().clock->abort_ms == in_ms(48h));
  table.play({"d1-d2", "f4-f3"});
  table.rig.pass(47h);
  table.bran.ask<Joined>(Join{table.game});
  CHECK(table.state().clock->move_ms == in_ms(1h));
  table.play({"d2-d3"});
  CHECK(table.state().clock->move_ms == in_ms(48h));
  table.rig.pass(48h);
  CHECK(table.state().result.value().reason == "timeout");
  CHECK(table.state().clock->remaining_ms.at("defenders") == in_ms(108h));
}

TEST_CASE_FIXTURE(Table, "a seek meets the same cap or periods, and a bank's host may be away") {
  const auto seek = [](Visitor& seeker, IncrementClock clock) {
    return seeker.ask<Joined>(Seek{"fidchell", clock}).game;
  };
  std::string banked;
  {
    Visitor cara(rig, "Cara");
    banked = seek(cara, federation_clock);
  }
  CHECK(seek(astrid, {in_ms(156h), in_ms(10h), in_ms(48h)}) != banked);
  CHECK(seek(bran, federation_clock) == banked);
  const std::string periods = seek(astrid, {60'000, 0, {}, 10'000, 3});
  CHECK(seek(bran, {60'000}) != periods);
  CHECK(seek(bran, {60'000, 0, {}, 10'000, 3}) == periods);
}

TEST_CASE_FIXTURE(Table, "the computer plays with a bank, and in byo-yomi") {
  for (const IncrementClock clock : {federation_clock, IncrementClock{0, 0, {}, 1'000, 1}}) {
    const Create create{.variant = "hnefatafl", .side = "attackers", .clock = clock, .computer = 1};
    const std::string id = astrid.ask<Joined>(create).game;
    for (const int ply : {0, 2, 4}) {
      const State now =
          astrid.await<State>([&](const State& s) { return s.game == id && s.ply == ply; });
      if (ply < 4) astrid.ask<Ok>(Move{id, ply, now.legal.value().front()});
    }
  }
}

TEST_CASE_FIXTURE(Table, "terms of a clock that do not go together are refused") {
  const auto create = [](IncrementClock clock) {
    return Create{.variant = "fidchell", .clock = clock};
  };
  astrid.ask<Joined>(create({in_ms(720h), in_ms(72h)}));
  for (const IncrementClock clock : std::vector<IncrementClock>{{in_ms(720h) + 1},
                                                                {in_ms(24h), in_ms(72h) + 1},
                                                                {in_ms(3h), 0, in_ms(1h)},
                                                                {in_ms(24h), 0, 0},
                                                                {in_ms(24h), 0, {}, 10'000, 3},
                                                                {60'000, 0, {}, {}, 3},
                                                                {60'000, 0, {}, 999, 3},
                                                                {60'000, 0, {}, 10'000, 0},
                                                                {60'000, 0, {}, 10'000, 31}})
    CHECK(astrid.ask<Error>(create(clock)).code == ErrorCode::bad_request);
}

TEST_CASE_FIXTURE(Table, "a correspondence challenge stands for 14 days, and says so") {
  const std::int64_t expiry = to_ms(rig.now + 14 * 24h);
  const std::string bran_id = state().players.at("defenders")->id;
  astrid.ask<Joined>(Create{.variant = "fidchell", .clock = federation_clock, .opponent = bran_id});
  CHECK(astrid.heard<State>().back().expires_ms == expiry);
  CHECK(bran.heard<Challenge>().back().card.expires_ms == expiry);
  rig.pass(14 * 24h - 1min);
  CHECK(!astrid.heard<State>().back().result);
  SUBCASE("and is then called off") {
    rig.pass(1min);
    CHECK(astrid.heard<State>().back().result.value().reason == "aborted");
  }
  SUBCASE("unless it is accepted") {
    bran.ask<Joined>(Join{astrid.heard<State>().back().game});
    rig.pass(1h);
    CHECK(!astrid.heard<State>().back().result);
  }
  CHECK(!astrid.heard<State>().back().expires_ms);
}

}  // namespace
}  // namespace taflhall::testing
