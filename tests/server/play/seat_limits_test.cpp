#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// Sends the request from the player's connections to two nodes at once, and counts who is seated.
std::size_t seated_in_a_race(Table& table, const Request& request, std::size_t times) {
  Rig other(table.scratch);
  other.services.settings = table.rig.services.settings;
  std::deque<Visitor> tabs;
  for (std::size_t n = 0; n < times; ++n) {
    tabs.emplace_back(table.rig, table.astrid.returning());
    tabs.emplace_back(other, table.astrid.returning());
  }
  for (Visitor& tab : tabs) tab.tell(request);
  std::size_t seated = 0;
  for (const Visitor& tab : tabs) {
    while (tab.heard<Joined>().empty() && tab.heard<Error>().empty()) {
      table.rig.pass(0ms);
      other.pass(0ms);
    }
    seated += tab.heard<Joined>().size();
  }
  return seated;
}

TEST_CASE_FIXTURE(Table, "limits: a race from two nodes gets no more waiting games") {
  CHECK(seated_in_a_race(*this, Create{"fidchell"}, 30) == 32);
}

TEST_CASE_FIXTURE(Table, "limits: a race from two nodes does not overfill the server") {
  rig.services.settings.max_games = 10;
  CHECK(seated_in_a_race(*this, Create{"fidchell"}, 8) == 9);
}

TEST_CASE_FIXTURE(Table, "limits: rematches count as new games") {
  game = astrid.ask<Joined>(Create{.variant = "fidchell", .side = "gold", .computer = 1}).game;
  astrid.ask<Ok>(Resign{game});
  for (int n = 2; n < 500; ++n)
    Visitor(rig, astrid.returning()).ask<Ok>(Offer{game, Proposal::rematch});
  CHECK(astrid.ask<Error>(Offer{game, Proposal::rematch}).key == "error.too_many_new_games");
}

TEST_CASE_FIXTURE(Table, "limits: a rematch needs a free seat of each player") {
  astrid.ask<Ok>(Resign{game});
  astrid.ask<Ok>(Offer{game, Proposal::rematch});
  std::string last;
  for (int n = 0; n < 200; ++n) {
    rig.now += 40ms;
    last = astrid.ask<Joined>(Create{.variant = "fidchell", .side = "gold", .computer = 1}).game;
  }
  const Accept accept{game, Proposal::rematch};
  CHECK(bran.ask<Error>(accept).key == "error.opponent_has_too_many_games");
  astrid.ask<Ok>(Resign{last});
  bran.ask<Ok>(accept);
  CHECK(rig.loop.await(rig.store.database.read(&store::GameIndex::count_awake)) == 200);
}

TEST_CASE_FIXTURE(Table, "limits: takebacks against the computer count as offers") {
  game = astrid.ask<Joined>(Create{.variant = "brandubh", .side = "attackers", .computer = 1}).game;
  for (int epoch = 0; epoch < 3; ++epoch) {
    astrid.ask<Ok>(Move{game, 0, "d2-c2", epoch});
    astrid.ask<Ok>(Offer{game, Proposal::takeback});
  }
  astrid.ask<Ok>(Move{game, 0, "d2-c2", 3});
  CHECK(astrid.ask<Error>(Offer{game, Proposal::takeback}).key == "error.too_many_offers");
}

}  // namespace
}  // namespace taflhall::testing
