#include "tests/server/rig.hpp"

// A rig's loop runs only when it is told to, so until then a room stays busy with its first order.
namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// Astrid's five minutes are running.
struct RunningClock : Table {
  RunningClock()
      : Table({.variant = "hnefatafl", .side = "attackers", .clock = IncrementClock{300'000, 0}}) {
    play({"d1-d2", "f4-f3"});
  }

  /// The server is held up until long after Astrid's flag would have fallen.
  void hold_up() {
    rig.now += 400s;
    rig.app.tick();
    astrid.await<Ok>([](const Ok& /*ok*/) { return true; });
  }

  void check_charged(std::int64_t ms) {
    bran.ask<Joined>(Join{game});
    CHECK(!state().result);
    CHECK(state().clock->remaining_ms ==
          BySide<std::int64_t>{{"attackers", 300'000 - ms}, {"defenders", 300'000}});
    Rig restarted(scratch);
    Visitor cara(restarted, "Cara");
    cara.ask<Joined>(Watch{game});
    CHECK(cara.heard<State>().back().clock->remaining_ms.at("attackers") == 300'000 - ms);
  }
};

TEST_CASE_FIXTURE(RunningClock, "a move's wait in the room's queue is charged to neither side") {
  bran.tell(Offer{game, Proposal::draw});
  rig.now += 10s;
  astrid.tell(Move{game, 2, "d2-d3"});
  hold_up();
  check_charged(10'000);
}

TEST_CASE_FIXTURE(RunningClock, "no flag falls on a move that is waiting for its game to load") {
  astrid.ask<Ok>(Leave{game});
  bran.ask<Ok>(Leave{game});
  rig.pass(10s);
  rig.pass(10s);
  REQUIRE(rig.app.levels().games_loaded == 0);
  bran.tell(Watch{game});
  astrid.tell(Move{game, 2, "d2-d3"});
  hold_up();
  check_charged(20'000);
}

TEST_CASE_FIXTURE(RunningClock,
                  "a move's wait behind its connection's other requests is not charged") {
  astrid.may_be_paused = true;
  rig.now += 10s;
  astrid.tell(GetGames{});
  astrid.tell(Move{game, 2, "d2-d3"});
  rig.now += 100s;
  astrid.await<Ok>([](const Ok& /*ok*/) { return true; });
  check_charged(10'000);
}

TEST_CASE_FIXTURE(RunningClock, "a move that comes late loses, however short its wait") {
  bran.tell(Offer{game, Proposal::draw});
  rig.now += 301s;
  CHECK(astrid.ask<Error>(Move{game, 2, "d2-d3"}).code == ErrorCode::not_playing);
  CHECK(state().result.value().reason == "timeout");
}

TEST_CASE_FIXTURE(Table, "a room's queue is bounded, and strangers cannot keep a move out of it") {
  namespace command = server::command;
  using server::OrderQueue;
  server::Rooms rooms(rig.services);
  rig.loop.await(rooms.load(game));
  const auto id_of = [&](const char* side) { return state().players.at(side)->id; };
  const auto is_refused = [&](const server::Command& order) {
    auto answer = server::attempt(rooms.submit(game, order));
    return answer.await_ready() && answer.await_resume().error().key == "error.game_busy";
  };

  REQUIRE(!is_refused(command::Play{id_of("attackers"), 0, {}, "d1-d2"}));
  for (int n = 0; n < OrderQueue::max_by_sender; ++n) REQUIRE(!is_refused(command::Resign{"cara"}));
  CHECK(is_refused(command::Resign{"cara"}));
  std::size_t queued = 1 + OrderQueue::max_by_sender;
  while (queued <= OrderQueue::max_orders && !is_refused(command::Read{})) ++queued;
  CHECK(queued == OrderQueue::max_orders);
  CHECK(is_refused(command::Resign{"dag"}));

  const auto reply = rooms.submit(game, command::Play{id_of("defenders"), 1, {}, "f4-f3"});
  CHECK(rig.loop.await(reply)->state().game->ply() == 2);
  CHECK(!is_refused(command::Resign{"cara"}));
}

TEST_CASE_FIXTURE(Table, "renames that queue for a room become one") {
  server::Rooms rooms(rig.services);
  const std::int64_t seq = rig.loop.await(rooms.load(game))->state().seq;
  const std::string id = state().players.at("defenders")->id;
  for (int n = 1; n <= 50; ++n)
    detach(rooms.submit(game, server::command::Rename{{id, "Bran " + std::to_string(n)}}));
  const server::GameState& after = rig.loop.await(rooms.load(game))->state();
  CHECK(after.seats[core::Side::two]->name == "Bran 50");
  CHECK(after.seq == seq + 2);
}

TEST_CASE_FIXTURE(Table, "a guest can rename only so often, from however many connections") {
  for (int n = 0; n < server::Accounts::renames_by_player.burst; ++n)
    bran.ask<Ok>(Rename{"Bran " + std::to_string(n)});
  Visitor other_tab(rig, bran.returning());
  CHECK(other_tab.ask<Error>(Rename{"Bran"}).key == "error.too_many_renames");
  astrid.ask<Ok>(Rename{"Astrid II"});
  rig.pass(1min);
  other_tab.ask<Ok>(Rename{"Bran"});
}

}  // namespace
}  // namespace taflhall::testing
