#include <future>

#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace protocol;

/// A list for which the index is read before `change` is stored, and the game itself after.
template <class List>
List overtaken(Rig& rig, Visitor& asker, const Request& question, Visitor& changer,
               const Request& change) {
  std::promise<void> release;
  auto held = rig.store.database.write(
      [released = release.get_future().share()](store::Sql& /*sql*/) { released.wait(); });
  changer.tell(change);
  asker.tell(question);
  for (int round = 0; round < 4; ++round)
    rig.loop.await(rig.store.database.read([](store::Sql& /*sql*/) {}));
  release.set_value();
  rig.loop.await(std::move(held));
  return asker.await<List>([](const List& /*list*/) { return true; });
}

TEST_CASE_FIXTURE(Table, "a game that ends while one's games are listed is left out") {
  play({"d1-d2", "f4-f3"});
  CHECK(overtaken<Games>(rig, astrid, GetGames{}, bran, Resign{game}).games.empty());
}

TEST_CASE_FIXTURE(Table, "a game that ends while the lobby is read is not live") {
  play({"d1-d2", "f4-f3"});
  const auto lobby = overtaken<Lobby>(rig, astrid, GetLobby{}, bran, Resign{game});
  CHECK(lobby.live.empty());
  CHECK(lobby.totals.live == 0);
}

TEST_CASE_FIXTURE(Table, "a game that starts while one's games are listed is shown as started") {
  Visitor cara(rig, "Cara");
  const std::string open = cara.ask<Joined>(Create{"hnefatafl", "attackers"}).game;
  const auto games = overtaken<Games>(rig, cara, GetGames{}, bran, Join{open}).games;
  REQUIRE(games.size() == 1);
  CHECK(games[0].status == Status::playing);
  CHECK(games[0].players.at("defenders").value().name == "Bran");
  CHECK(games[0].your_move == true);
}

}  // namespace
}  // namespace taflhall::testing
