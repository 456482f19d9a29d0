#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

TEST_CASE_FIXTURE(Table, "in a local game one player is always the side to move") {
  const std::string local =
      astrid
          .ask<Joined>(
              Create{.variant = "hnefatafl", .clock = IncrementClock{600'000}, .local = true})
          .game;
  const auto latest = [&] { return astrid.heard<State>().back(); };
  CHECK(std::tuple(latest().status, latest().is_private, latest().local) ==
        std::tuple(Status::playing, true, true));
  rig.pass(10min);
  for (const Move& move : {Move{local, 0, "d1-d2"}, Move{local, 0, "d1-d2"},
                           Move{local, 1, "f4-f3"}, Move{local, 2, "d2-d1"}}) {
    astrid.ask<Ok>(move);
    CHECK_FALSE(latest().legal.value().empty());
  }
  astrid.ask<Ok>(Offer{local, Proposal::takeback});
  CHECK(latest().ply == 2);
  rig.pass(2min);
  CHECK(astrid.ask<Error>(Claim{local, Claimed::win}).code == ErrorCode::no_offer);
  CHECK(bran.ask<Error>(Join{local}).code == ErrorCode::game_full);
  CHECK(astrid.ask<Games>(GetGames{}).games.size() == 2);

  astrid.ask<Ok>(Resign{local});
  CHECK(latest().result->winner == "defenders");
  astrid.ask<Ok>(Offer{local, Proposal::rematch});
  CHECK(latest().game != local);
  CHECK(latest().local);
  astrid.ask<Ok>(Offer{latest().game, Proposal::draw});
  rig.pass(1s);
  const Profile profile = astrid.ask<Profile>(GetProfile{astrid.id()});
  CHECK(profile.games.size() == 2);
  CHECK(profile.by_side->empty());
  for (const InboxEntry& notice : astrid.ask<Inbox>(GetInbox{}).notices) CHECK(notice.game == game);
  CHECK(astrid.ask<Error>(Create{.variant = "hnefatafl", .computer = 1, .local = true}).key ==
        "error.local_game_terms");
}

}  // namespace
}  // namespace taflhall::testing
