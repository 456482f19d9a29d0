#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

TEST_CASE_FIXTURE(Table, "presence: a left untimed game is dormant until a player returns") {
  Visitor cara(rig, "Cara");
  const auto live = [&] { return cara.ask<Lobby>(GetLobby{}).totals.live; };
  const auto counted = [&] {
    return rig.loop.await(rig.store.database.read(&store::GameIndex::count_awake));
  };
  astrid.ask<Ok>(Leave{game});
  rig.pass(1h);
  CHECK(live() == 1);

  bran.ask<Ok>(Leave{game});
  cara.ask<Joined>(Watch{game});
  rig.pass(1s);
  rig.pass(14min);
  CHECK(live() == 1);
  rig.pass(2min);
  bran.ask<Ok>(Rename{"Brandan"});
  rig.pass(1s);
  CHECK(live() == 0);
  CHECK(cara.ask<Lobby>(GetLobby{}).live.empty());
  CHECK(counted() == 0);
  CHECK(astrid.ask<Games>(GetGames{}).games.size() == 1);

  SUBCASE("a player returns") {
    SUBCASE("to the board") { astrid.ask<Joined>(Join{game}); }
    SUBCASE("only to move") { astrid.ask<Ok>(Move{game, 0, "d1-d3"}); }
    SUBCASE("to a full server") {
      rig.services.settings.max_games = 1;
      cara.ask<Ok>(Leave{game});
      rig.pass(10s);
      const std::string other = cara.ask<Joined>(Create{"fidchell"}).game;
      astrid.ask<Joined>(Join{game});
      cara.ask<Ok>(Abort{other});
    }
    rig.pass(1s);
    rig.pass(1s);
    CHECK(live() == 1);
    CHECK(counted() == 1);
  }
  SUBCASE("it ends while dormant") {}
  astrid.ask<Ok>(Resign{game});
  CHECK(counted() == 0);
}

TEST_CASE_FIXTURE(Table,
                  "presence: a game that a server died with goes dormant after the restart") {
  rig.pass(1s);
  if (scratch.location.is_shared())
    scratch.location.open(store::Access::write)->run_script("UPDATE nodes SET seen = 'epoch'");
  Rig later(scratch, rig.now + 1h);
  const auto live = [&] {
    return later.loop.await(later.store.games.public_overview(1)).playing_count;
  };
  later.pass(1s);
  later.pass(1s);
  CHECK(live() == 1);
  later.pass(16min);
  CHECK(live() == 0);
}

TEST_CASE_FIXTURE(Table, "presence: a return that the store failed to take keeps the game awake") {
  const auto sql = scratch.location.open(store::Access::write);
  astrid.ask<Ok>(Leave{game});
  bran.ask<Ok>(Leave{game});
  rig.pass(1s);
  rig.pass(14min);
  astrid.ask<Joined>(Join{game});
  sql->run_script("ALTER TABLE games RENAME COLUMN seen_ms TO lost");
  rig.pass(1s);
  sql->run_script("ALTER TABLE games RENAME COLUMN lost TO seen_ms");
  for (const Duration wait : {2min, 5min, 20min}) {
    rig.pass(wait);
    CHECK(rig.loop.await(rig.store.games.public_overview(1)).playing_count == 1);
  }
}

TEST_CASE_FIXTURE(Table, "presence: a game stays awake for a player who is on another node") {
  if (!scratch.location.is_shared()) return;
  Rig other(scratch);
  Visitor elsewhere(other, bran.returning());
  elsewhere.ask<Joined>(Join{game});
  other.pass(1s);
  rig.pass(1s);
  astrid.ask<Ok>(Leave{game});
  bran.ask<Ok>(Leave{game});
  rig.pass(1s);
  rig.pass(16min);
  CHECK(bran.ask<Lobby>(GetLobby{}).totals.live == 1);

  elsewhere.ask<Ok>(Leave{game});
  other.pass(1s);
  other.pass(1s);
  rig.pass(16min);
  CHECK(bran.ask<Lobby>(GetLobby{}).totals.live == 0);
}

TEST_CASE_FIXTURE(Table, "presence: an open game shows whether its host is there") {
  std::optional<Visitor> host(std::in_place, rig, "Host");
  host->ask<Joined>(Create{"fidchell"});
  CHECK(bran.ask<Lobby>(GetLobby{}).open.at(0).host_online == true);
  host.reset();
  rig.pass(1s);
  CHECK(bran.heard<Lobby>().at(0).open.at(0).host_online == false);
}

TEST_CASE_FIXTURE(Table, "presence: TV shows a game that both players are at") {
  const auto start = [&](const TimeControl& clock) {
    const Join join{astrid.ask<Joined>(Create{.variant = "fidchell", .clock = clock}).game};
    return bran.ask<Joined>(join).game;
  };
  const std::string blitz = start(IncrementClock{180'000, 0});
  const std::string slow = start(PerMoveClock{86'400'000});
  CHECK(bran.ask<Tv>(GetTv{}).game == blitz);
  astrid.ask<Ok>(Leave{blitz});
  CHECK(bran.ask<Tv>(GetTv{}).game == game);
  astrid.ask<Ok>(Leave{game});
  CHECK(bran.ask<Tv>(GetTv{}).game == slow);
  for (int second = 0; second < 125; ++second) rig.pass(1s);
  CHECK(!bran.ask<Tv>(GetTv{}).game);
}

}  // namespace
}  // namespace taflhall::testing
