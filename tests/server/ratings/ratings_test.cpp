#include "server/ratings/glicko.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace protocol;

TEST_CASE("the worked example in Glickman's paper") {
  const std::array<server::glicko::Encounter, 3> period{
      {{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}}};
  const auto rating = server::glicko::rate({1500, 200, 0.06}, period);
  CHECK(std::abs(rating.value - 1464.06) < 0.015);  // the paper rounds as it goes
  CHECK(std::abs(rating.deviation - 151.52) < 0.01);
  CHECK(std::abs(rating.volatility - 0.05999) < 0.00001);
}

TEST_CASE_FIXTURE(Table, "a rated game needs accounts, and allows no set-up or takeback") {
  const Create rated{.variant = "fidchell", .side = "gold", .rated = true};
  CHECK(astrid.ask<Error>(rated).code == ErrorCode::account_required);
  astrid.ask<Account>(Register{"Astrid", "long enough"});
  Create set_up = rated;
  set_up.setup = Setup{"/GG5/7/7/7/7/7/5SS/", "gold"};
  CHECK(astrid.ask<Error>(set_up).code == ErrorCode::bad_request);
  game = astrid.ask<Joined>(rated).game;
  CHECK(bran.ask<Error>(Join{game}).code == ErrorCode::account_required);
  bran.ask<Account>(Register{"Bran", "long enough"});
  bran.ask<Joined>(Join{game});
  astrid.ask<Ok>(Move{game, 0, "d4"});
  CHECK(astrid.ask<Error>(Offer{game, Proposal::takeback}).code == ErrorCode::bad_request);
}

TEST_CASE_FIXTURE(Table, "ratings change once, even when two servers end the game") {
  astrid.ask<Account>(Register{"Astrid", "long enough"});
  bran.ask<Account>(Register{"Bran", "long enough"});
  game = astrid.ask<Joined>(Create{.variant = "brandubh", .side = "attackers", .rated = true}).game;
  bran.ask<Joined>(Join{game});
  Rig other(scratch);
  Visitor there(other, astrid.returning());
  there.ask<Joined>(Join{game});

  bran.ask<Ok>(Resign{game});
  CHECK(there.ask<Error>(Resign{game}).code == ErrorCode::not_playing);
  const BySide<std::int64_t> change{{"attackers", 162}, {"defenders", -162}};
  CHECK(astrid.heard<State>().back().rating_change == change);
  CHECK(there.heard<State>().back().rating_change == change);

  astrid.ask<Ok>(Offer{game, Proposal::rematch});
  bran.ask<Ok>(Accept{game, Proposal::rematch});
  CHECK(state().players.at("defenders")->rating == 1662);
  const auto standings = bran.ask<Leaderboard>(GetLeaderboard{"brandubh"}).standings;
  REQUIRE(standings.size() == 2);
  CHECK((standings[0].player.name == "Astrid" && standings[0].games == 1 &&
         standings[0].provisional));
  CHECK(bran.ask<Leaderboard>(GetLeaderboard{"tablut"}).standings.empty());
  CHECK(bran.ask<Leaderboard>(GetLeaderboard{}).standings.at(0).variant == "brandubh");
  CHECK(astrid.ask<Profile>(GetProfile{"bran"}).ratings.at(0).history.value().at(0).rating == 1338);
}

TEST_CASE_FIXTURE(Table, "a profile pages its games, and shows private ones only to their player") {
  rig.services.settings.has_quotas = false;
  const std::string id = state().players.at("attackers")->id;
  for (int n = 0; n < 22; ++n)
    astrid.ask<Ok>(
        Resign{astrid.ask<Joined>(Create{.variant = "fidchell", .is_private = n == 0}).game});
  const auto first = bran.ask<Profile>(GetProfile{id});
  CHECK(first.games.size() == 20);
  CHECK(bran.ask<Profile>(GetProfile{id, first.next}).games.size() == 1);
  const auto own = astrid.ask<Records>(GetRecords{id, first.next});
  CHECK(own.text.find("[rules:") != own.text.rfind("[rules:"));
  CHECK(!own.next);
}

}  // namespace
}  // namespace taflhall::testing
