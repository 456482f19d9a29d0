#include "server/migrations/migration.hpp"
#include "server/ratings/glicko.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

struct RatedPair : Table {
  RatedPair() {
    astrid.ask<Account>(Register{"Astrid", "long enough"});
    bran.ask<Account>(Register{"Bran", "long enough"});
  }
  std::string invite(bool is_private) {
    const Create create{
        .variant = "brandubh", .side = "attackers", .is_private = is_private, .rated = true};
    return astrid.ask<Joined>(create).game;
  }
  void let_astrid_win(bool is_private) {
    bran.ask<Ok>(Resign{bran.ask<Joined>(Join{invite(is_private)}).game});
  }
};

TEST_CASE_FIXTURE(RatedPair, "standing: a game shows both ratings as they were at its start") {
  const Join early{invite(true)};
  let_astrid_win(false);
  bran.ask<Joined>(early);
  CHECK(state().players.at("attackers")->rating == 1662);
  CHECK(state().players.at("defenders")->rating == 1338);
}

TEST_CASE_FIXTURE(RatedPair, "standing: a private game is only in its player's own history") {
  let_astrid_win(false);
  let_astrid_win(true);
  const auto points = [](Visitor& viewer) {
    return viewer.ask<Profile>(GetProfile{"Astrid"}).ratings.at(0).history.value().size();
  };
  CHECK(points(astrid) == 2);
  CHECK(points(bran) == 1);

  rig.loop.await(rig.store.database.write([](store::Sql& sql) {
    sql.perform("UPDATE rating_history SET private = 0, at_ms = at_ms + games - 2", {});
    store::mark_private_ratings(sql);
  }));
  CHECK(points(bran) == 1);
}

TEST_CASE_FIXTURE(RatedPair, "standing: a seat says if its rating is provisional at the start") {
  let_astrid_win(false);
  const Join early{invite(false)};
  rig.loop.await(rig.store.database.write([](store::Sql& sql) {
    sql.perform("UPDATE ratings SET deviation = 60000000000 WHERE rating > 1500000000000", {});
  }));
  bran.ask<Joined>(early);
  CHECK(!state().players.at("attackers")->provisional);
  CHECK(state().players.at("defenders")->provisional == true);
}

TEST_CASE_FIXTURE(RatedPair, "standing: deviation grows with each idle week") {
  using server::glicko::after_idling;
  CHECK(after_idling({1500, 200, 0.06}, std::chrono::days(6)).deviation == 200);
  CHECK(std::abs(after_idling({1500, 200, 0.06}, std::chrono::days(7)).deviation - 200.27) < 0.01);
  CHECK(after_idling({1500, 200, 0.06}, std::chrono::years(50)).deviation == 350);

  let_astrid_win(false);
  rig.loop.await(rig.store.database.write([](store::Sql& sql) {
    sql.perform("UPDATE ratings SET rating = 1500000000000, deviation = 60000000000", {});
  }));
  const auto leader = [&] {
    return bran.ask<Leaderboard>(GetLeaderboard{"brandubh"}).standings.at(0);
  };
  CHECK(!leader().provisional);
  rig.now += std::chrono::weeks(80);
  CHECK(leader().provisional);
  let_astrid_win(false);
  CHECK(leader().rating > 1525);  // it would be 1510 with no idleness
}

}  // namespace
}  // namespace taflhall::testing
