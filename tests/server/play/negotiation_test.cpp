#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace protocol;

TEST_CASE_FIXTURE(Table, "a draw offer outlives its maker's move, but not the opponent's") {
  astrid.ask<Ok>(Offer{game, Proposal::draw});
  CHECK(astrid.ask<Error>(Accept{game, Proposal::draw}).code == ErrorCode::no_offer);
  play({"d1-d2"});
  CHECK(state().offers.value().at("draw") == "attackers");
  play({"f4-f3"});
  CHECK(bran.ask<Error>(Accept{game, Proposal::draw}).code == ErrorCode::no_offer);
  CHECK(!state().offers);
}

TEST_CASE_FIXTURE(Table, "an offer survives a restart") {
  astrid.ask<Ok>(Offer{game, Proposal::draw});
  Rig restarted(scratch);
  Visitor again(restarted, bran.returning());
  again.ask<Joined>(Join{game});
  again.ask<Ok>(Accept{game, Proposal::draw});
  CHECK(again.heard<State>().back().result.value().reason == "agreement");
}

TEST_CASE_FIXTURE(Table, "offers cannot be spammed") {
  for (int n = 0; n < 3; ++n) {
    astrid.ask<Ok>(Offer{game, Proposal::draw});
    const auto seq = state().seq;
    astrid.ask<Ok>(Offer{game, Proposal::draw});
    CHECK(state().seq == seq);
    bran.ask<Ok>(Decline{game, Proposal::draw});
  }
  CHECK(astrid.ask<Error>(Offer{game, Proposal::draw}).code == ErrorCode::rate_limited);
  CHECK(Visitor(rig, "Cara").ask<Error>(Offer{game, Proposal::draw}).code ==
        ErrorCode::not_a_player);
  bran.ask<Ok>(Offer{game, Proposal::draw});
}

TEST_CASE_FIXTURE(Table, "a takeback undoes the asker's move and the reply, and starts an epoch") {
  CHECK(astrid.ask<Error>(Offer{game, Proposal::takeback}).message ==
        "You have no move to take back.");
  play({"d1-d3", "e5-e2", "g1-g3", "f4-c4"});
  astrid.ask<Ok>(Offer{game, Proposal::takeback});
  bran.ask<Ok>(Accept{game, Proposal::takeback});
  CHECK(state().ply == 2);
  CHECK(state().epoch == 1);
  CHECK(astrid.heard<State>().back().legal.has_value());
  CHECK(astrid.ask<Error>(Move{game, 2, "g1-g3", 0}).code == ErrorCode::stale_ply);
  play({"h1-h3"});
  CHECK(!state().history);
}

TEST_CASE_FIXTURE(Table, "a rematch swaps sides, keeps the score and brings the spectators") {
  Visitor cara(rig, "Cara");
  cara.ask<Joined>(Watch{game});
  CHECK(astrid.ask<Error>(Offer{game, Proposal::rematch}).code == ErrorCode::not_playing);
  bran.ask<Ok>(Resign{game});
  astrid.ask<Ok>(Offer{game, Proposal::rematch});
  bran.ask<Ok>(Offer{game, Proposal::rematch});
  astrid.ask<Ok>(Accept{game, Proposal::rematch});

  REQUIRE(cara.heard<Joined>().size() == 1);
  CHECK(bran.heard<Joined>().back().side == "attackers");
  const State second = cara.heard<State>().back();
  CHECK(second.game != game);
  CHECK(second.players.at("defenders")->name == "Astrid");
  CHECK(second.series.value().number == 2);
  CHECK(second.series->score == BySide<double>{{"attackers", 0}, {"defenders", 1}});

  astrid.ask<Ok>(Offer{second.game, Proposal::draw});
  bran.ask<Ok>(Accept{second.game, Proposal::draw});
  CHECK(state().series->score == BySide<double>{{"attackers", 0.5}, {"defenders", 1.5}});
}

TEST_CASE_FIXTURE(Table, "a challenge is for one player, who may decline it") {
  const Create challenge{.variant = "fidchell", .opponent = state().players.at("defenders")->id};
  const std::string first = astrid.ask<Joined>(challenge).game;
  CHECK(bran.heard<Challenge>().at(0).card.game == first);
  CHECK(bran.ask<Games>(GetGames{}).games.at(0).invited.value().name == "Bran");
  Visitor cara(rig, "Cara");
  CHECK(cara.ask<Error>(Join{first}).code == ErrorCode::game_full);
  CHECK(cara.ask<Error>(Decline{first, Proposal::challenge}).code == ErrorCode::no_offer);
  bran.ask<Ok>(Decline{first, Proposal::challenge});
  CHECK(astrid.heard<State>().back().result.value().reason == "aborted");
  bran.ask<Joined>(Join{astrid.ask<Joined>(challenge).game});
  CHECK(astrid.ask<Error>(Create{.variant = "fidchell", .opponent = "Nobody"}).code ==
        ErrorCode::no_such_player);
}

TEST_CASE_FIXTURE(Table, "seeks pair by variant and clock, even when they arrive together") {
  const Seek blitz{"brandubh", IncrementClock{180'000, 2'000}};
  const std::string stale = Visitor(rig, "Gone").ask<Joined>(blitz).game;
  const std::string other = astrid.ask<Joined>(Seek{"brandubh"}).game;
  CHECK(astrid.ask<Joined>(Seek{"brandubh"}).game == other);
  astrid.tell(blitz);
  const std::string paired = bran.ask<Joined>(blitz).game;
  CHECK(paired == astrid.heard<Joined>().back().game);
  CHECK((paired != stale && paired != other));
  CHECK(bran.ask<Tv>(GetTv{}).game == paired);
}

}  // namespace
}  // namespace taflhall::testing
