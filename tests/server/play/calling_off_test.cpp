#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

TEST_CASE_FIXTURE(Table, "abort calls a game off until each side has moved") {
  CHECK(Visitor(rig, "Cara").ask<Error>(Abort{game}).code == ErrorCode::not_a_player);
  play({"d1-d3"});
  SUBCASE("in time") {
    astrid.ask<Ok>(Abort{game});
    CHECK(state().result.value().reason == "aborted");
    CHECK(bran.ask<Error>(Abort{game}).code == ErrorCode::not_playing);
  }
  SUBCASE("too late") {
    play({"f4-f3"});
    CHECK(astrid.ask<Error>(Abort{game}).code == ErrorCode::too_late);
    CHECK(!state().result);
  }
}

TEST_CASE_FIXTURE(Table, "abort that crosses a pairing changes no rating") {
  astrid.ask<Account>(Register{"Astrid", "long enough"});
  bran.ask<Account>(Register{"Bran", "long enough"});
  const Seek seek{"brandubh", IncrementClock{300'000, 0}, true};
  const std::string paired = astrid.ask<Joined>(seek).game;
  REQUIRE(bran.ask<Joined>(seek).game == paired);
  astrid.ask<Ok>(Abort{paired});
  CHECK(state().result.value().reason == "aborted");
  CHECK(!state().rating_change);
  CHECK(astrid.ask<Profile>(GetProfile{"Astrid"}).ratings.empty());
}

TEST_CASE_FIXTURE(Table, "withdraw takes back one's own offer, which still counts") {
  for (int n = 0; n < 3; ++n) {
    astrid.ask<Ok>(Offer{game, Proposal::draw});
    CHECK(!state().withdrawn);
    CHECK(bran.ask<Error>(Withdraw{game, Proposal::draw}).code == ErrorCode::no_offer);
    astrid.ask<Ok>(Withdraw{game, Proposal::draw});
    CHECK(!state().offers);
    CHECK(state().withdrawn == "draw");
  }
  CHECK(astrid.ask<Error>(Withdraw{game, Proposal::draw}).code == ErrorCode::no_offer);
  Rig restarted(scratch);
  CHECK(Visitor(restarted, bran.returning()).ask<Error>(Accept{game, Proposal::draw}).code ==
        ErrorCode::no_offer);
  CHECK(astrid.ask<Error>(Offer{game, Proposal::draw}).code == ErrorCode::rate_limited);
}

TEST_CASE_FIXTURE(Table, "withdraw cannot undo what has been accepted") {
  bran.ask<Account>(Register{"Bran", "long enough"});
  const Create challenge{.variant = "tablut", .opponent = "Bran"};
  const std::string withdrawn = astrid.ask<Joined>(challenge).game;
  CHECK(bran.ask<Error>(Withdraw{withdrawn, Proposal::challenge}).code == ErrorCode::no_offer);
  astrid.ask<Ok>(Withdraw{withdrawn, Proposal::challenge});
  CHECK(bran.ask<Error>(Join{withdrawn}).code == ErrorCode::game_full);

  const std::string accepted = astrid.ask<Joined>(challenge).game;
  bran.ask<Joined>(Join{accepted});
  CHECK(astrid.ask<Error>(Withdraw{accepted, Proposal::challenge}).code == ErrorCode::no_offer);

  astrid.ask<Ok>(Resign{game});
  astrid.ask<Ok>(Offer{game, Proposal::rematch});
  bran.ask<Ok>(Accept{game, Proposal::rematch});
  CHECK(astrid.ask<Error>(Withdraw{game, Proposal::rematch}).code == ErrorCode::no_offer);
}

TEST_CASE_FIXTURE(Table, "a rematch has the players' present names") {
  astrid.ask<Ok>(Resign{game});
  astrid.ask<Ok>(Offer{game, Proposal::rematch});
  astrid.ask<Ok>(Rename{"Sigrid"});
  bran.ask<Account>(Register{"Brandr", "long enough"});
  bran.ask<Ok>(Accept{game, Proposal::rematch});
  REQUIRE(state().game != game);
  CHECK(state().players.at("defenders")->name == "Sigrid");
  CHECK(state().players.at("attackers")->name == "Brandr");
  CHECK(state().players.at("attackers")->registered == true);
}

}  // namespace
}  // namespace taflhall::testing
