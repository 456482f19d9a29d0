#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// Asks slowly enough that the connection's own rate is not what refuses.
template <class Reply>
Reply ask_calmly(Rig& rig, Visitor& visitor, const Request& request) {
  rig.now += 40ms;
  return visitor.ask<Reply>(request);
}

TEST_CASE_FIXTURE(Table, "a connection gets a burst of 100 requests, then 30 a second") {
  rig.pass(1min);
  for (int n = 0; n < 100; ++n) astrid.ask<Pong>(Ping{});
  CHECK(astrid.ask<Error>(Move{game, 0, "d1-d3"}).code == ErrorCode::rate_limited);
  bran.ask<Pong>(Ping{});
  rig.pass(1s);
  for (int n = 0; n < 30; ++n) astrid.ask<Pong>(Ping{});
  astrid.ask<Error>(Ping{});

  SUBCASE("a step of the wall clock neither fills it nor empties it") {
    rig.wall_ahead = 1h;
    astrid.ask<Error>(Ping{});
    rig.now += 40ms;
    rig.wall_ahead = -1h;
  }
  SUBCASE("turning quotas off lifts it") { rig.services.settings.has_quotas = false; }
  astrid.ask<Ok>(Move{game, 0, "d1-d3"});
}

TEST_CASE_FIXTURE(Table, "an address can bring 300 new guests at once, and its old ones back") {
  for (int n = 2; n < 300; ++n) const Visitor guest(rig, "Guest");
  Visitor late(rig);
  CHECK(late.ask<Error>(Hello{.name = "Late"}).code == ErrorCode::rate_limited);
  const Visitor again(rig, astrid.returning());
  rig.pass(10s);
  late.ask<Welcome>(Hello{.name = "Late"});
}

TEST_CASE_FIXTURE(Table, "a player's waiting and unfinished games are bounded") {
  const auto create = [](int key) {
    return Create{.variant = "fidchell", .key = std::to_string(key)};
  };
  for (int n = 0; n < 32; ++n) ask_calmly<Joined>(rig, astrid, create(n));
  CHECK(astrid.ask<Error>(create(32)).message ==
        "You have 32 games waiting for an opponent. Call one off first.");
  astrid.ask<Joined>(create(0));

  for (int n = 33; n < 200; ++n) {
    astrid.ask<Joined>(Join{ask_calmly<Joined>(rig, bran, create(n)).game});
  }
  const Join one_more{bran.ask<Joined>(create(200)).game};
  CHECK(astrid.ask<Error>(one_more).message ==
        "You have 200 unfinished games. Finish or resign one first.");
  astrid.ask<Joined>(Join{game});
  astrid.ask<Ok>(Resign{game});
  astrid.ask<Joined>(one_more);
}

TEST_CASE_FIXTURE(Table,
                  "the games that a connection follows, and that an address starts, are bounded") {
  const auto start_and_call_off = [&](Visitor& visitor) {
    std::string id = ask_calmly<Joined>(rig, visitor, Create{"fidchell"}).game;
    ask_calmly<Ok>(rig, visitor, Resign{id});
    return id;
  };
  for (int n = 1; n < 256; ++n) start_and_call_off(astrid);
  const Watch another{start_and_call_off(bran)};
  CHECK(astrid.ask<Error>(another).message ==
        "A connection can follow 256 games. Leave one first.");
  astrid.ask<Joined>(Watch{game});
  astrid.ask<Ok>(Leave{game});
  astrid.ask<Joined>(another);

  // Refused attempts count too, so these use up the address's 500.
  const Create create{"fidchell"};
  for (int n = 0; n < 300; ++n) ask_calmly<Error>(rig, astrid, create);
  CHECK(bran.ask<Error>(create).message ==
        "Too many new games from your address. Wait a few seconds.");
}

TEST_CASE_FIXTURE(Table, "a full server starts no game, with quotas or without") {
  rig.services.settings.has_quotas = false;
  rig.services.settings.max_games = 1;
  rig.pass(10s);
  CHECK(bran.ask<Error>(Create{"fidchell"}).code == ErrorCode::unavailable);
  astrid.ask<Ok>(Resign{game});
  rig.pass(10s);
  bran.ask<Joined>(Create{"fidchell"});
}

TEST_CASE_FIXTURE(Table, "the games in memory are bounded, above what a full server needs") {
  rig.services.settings.has_quotas = false;
  rig.services.settings.max_games = 2;
  for (int n = 1; n < 2 * 2 + 200; ++n)
    astrid.ask<Ok>(Abort{astrid.ask<Joined>(Create{"fidchell"}).game});
  CHECK(bran.ask<Error>(Create{"fidchell"}).key == "error.server_full");
  astrid.ask<Ok>(Leave{astrid.heard<State>().back().game});
  rig.pass(10s);
  bran.ask<Joined>(Create{"fidchell"});
}

TEST_CASE_FIXTURE(Table, "an invitation expires after two days, and a game in play does not") {
  astrid.ask<Joined>(Create{"fidchell"});
  rig.pass(47h);
  CHECK(astrid.ask<Games>(GetGames{}).games.size() == 2);
  rig.pass(2h);
  CHECK(astrid.heard<State>().back().result.value().reason == "aborted");
  astrid.ask<Ok>(Move{game, 0, "d1-d3"});
}

TEST_CASE("a guest is forgotten only after a month away, and only if they never played") {
  const ScratchStore scratch;
  Rig rig(scratch);
  const Hello passer_by = Visitor(rig, "Passer-by").returning();
  const Hello regular = Visitor(rig, "Regular").returning();
  const Hello player = Visitor(rig, "Player").returning();
  const Visitor lingering(rig, "Lingering");
  const std::string game = Visitor(rig, "Host").ask<Joined>(Create{"fidchell"}).game;
  Visitor(rig, player).ask<Joined>(Join{game});

  rig.pass(std::chrono::days(29));
  Visitor(rig).ask<Welcome>(regular);
  rig.pass(std::chrono::days(2));
  CHECK(Visitor(rig).ask<Error>(passer_by).code == ErrorCode::bad_token);
  for (const Hello& kept : {regular, player, lingering.returning()})
    Visitor(rig).ask<Welcome>(kept);
}

}  // namespace
}  // namespace taflhall::testing
