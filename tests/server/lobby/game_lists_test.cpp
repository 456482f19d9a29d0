#include <future>

#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace protocol;

/// The asker's games, when the index is read before `change` is stored and the game itself after.
std::vector<GameCard> games_overtaken_by(Rig& rig, Visitor& asker, Visitor& changer,
                                         const Request& change) {
  std::promise<void> release;
  auto held = rig.store.database.write(
      [released = release.get_future().share()](store::Sql& /*sql*/) { released.wait(); });
  changer.tell(change);
  asker.tell(GetGames{});
  for (int round = 0; round < 4; ++round)
    rig.loop.await(rig.store.database.read([](store::Sql& /*sql*/) {}));
  release.set_value();
  rig.loop.await(std::move(held));
  return asker.await<Games>([](const Games& /*games*/) { return true; }).games;
}

TEST_CASE_FIXTURE(Table, "a game that ends while one's games are listed is left out") {
  play({"d1-d2", "f4-f3"});
  CHECK(games_overtaken_by(rig, astrid, bran, Resign{game}).empty());
}

TEST_CASE_FIXTURE(Table, "a game that starts while one's games are listed is shown as started") {
  Visitor cara(rig, "Cara");
  const std::string open = cara.ask<Joined>(Create{"hnefatafl", "attackers"}).game;
  const auto games = games_overtaken_by(rig, cara, bran, Join{open});
  REQUIRE(games.size() == 1);
  CHECK(games[0].status == Status::playing);
  CHECK(games[0].players.at("defenders").value().name == "Bran");
  CHECK(games[0].your_move == true);
}

}  // namespace
}  // namespace taflhall::testing
