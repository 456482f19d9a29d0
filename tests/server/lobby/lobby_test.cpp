#include "tests/server/rig.hpp"

namespace taflhall::testing {

namespace {

using namespace std::chrono_literals;
using namespace protocol;

TEST_CASE_FIXTURE(Table, "the lobby's changes are gathered into one update a second") {
  Visitor cara(rig, "Cara");
  cara.ask<Lobby>(GetLobby{});
  rig.pass(0ms);
  astrid.ask<Ok>(Move{game, 0, "d1-d3"});
  bran.ask<Ok>(Move{game, 1, "f4-f3"});
  rig.pass(999ms);
  CHECK(cara.heard<Lobby>().empty());
  rig.pass(1ms);
  REQUIRE(cara.heard<Lobby>().size() == 1);
  CHECK(cara.heard<Lobby>().front().live.at(0).board->ply == 2);

  cara.ask<Lobby>(GetLobby{.subscribe = false});
  astrid.ask<Ok>(Resign{game});
  rig.pass(5s);
  CHECK(cara.heard<Lobby>().size() == 1);
}

TEST_CASE_FIXTURE(Table, "a seeker who leaves in the queue starts no game, and holds nobody up") {
  {
    Visitor leaver(rig, bran.returning());
    astrid.tell(Seek{"tablut"});
    leaver.tell(Seek{"brandubh"});
  }
  bran.ask<Joined>(Seek{"tablut"});
  CHECK(state().status == Status::playing);
  CHECK(bran.ask<Lobby>(GetLobby{}).open.empty());
}

}  // namespace

}  // namespace taflhall::testing
