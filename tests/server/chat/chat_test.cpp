#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

std::string lines_heard(const Visitor& visitor) {
  std::string all;
  for (const Chat& line : visitor.heard<Chat>()) all += line.from.name + ": " + line.text + ". ";
  return all;
}

TEST_CASE_FIXTURE(Table, "players do not see the spectators' chat until the game ends") {
  Visitor cara(rig, "Cara");
  cara.ask<Joined>(Watch{game});
  astrid.ask<Ok>(Say{game, "<b>hi</b>"});
  cara.ask<Ok>(Say{game, "d1-d3 wins"});
  Visitor peeking(rig, bran.returning());
  peeking.ask<Joined>(Watch{game});
  CHECK(lines_heard(cara) == "Astrid: <b>hi</b>. Cara: d1-d3 wins. ");
  CHECK(lines_heard(bran) == "Astrid: <b>hi</b>. ");
  CHECK(lines_heard(peeking) == lines_heard(bran));
  bran.ask<Ok>(Resign{game});
  CHECK(lines_heard(bran) == lines_heard(cara));
}

TEST_CASE_FIXTURE(Table, "the last 50 lines come back on reconnecting, also after a restart") {
  for (int n = 1; n <= 52; ++n) {
    rig.now += 2s;
    astrid.ask<Ok>(Say{game, std::to_string(n)});
  }
  Rig restarted(scratch);
  for (Rig* server : {&rig, &restarted}) {
    Visitor again(*server, bran.returning());
    again.ask<Joined>(Join{game});
    REQUIRE(again.heard<Chat>().size() == 50);
    CHECK(again.heard<Chat>().front().text == "3");
    CHECK(again.heard<Chat>().front().recent == true);
  }
}

TEST_CASE_FIXTURE(Table, "chat with a key is said once, past the quota and after a restart") {
  for (int n = 0; n < 7; ++n) astrid.ask<Ok>(Say{game, "hi", "one"});
  CHECK(astrid.ask<Error>(Say{game, "more", "two"}).code == ErrorCode::rate_limited);
  bran.ask<Ok>(Say{game, "hi", "one"});
  CHECK(lines_heard(bran) == "Astrid: hi. Bran: hi. ");

  Rig restarted(scratch);
  Visitor again(restarted, astrid.returning());
  again.ask<Joined>(Join{game});
  again.ask<Ok>(Say{game, "hi", "one"});
  again.ask<Ok>(Say{game, "hi", "two"});
  CHECK(lines_heard(again) == "Astrid: hi. Bran: hi. Astrid: hi. ");
}

TEST_CASE_FIXTURE(Table, "chat is text, bounded, and can be turned off") {
  for (const std::string& text :
       {std::string(" "), std::string("a\x1B[2J"), std::string("a\nb"), std::string(281, 'x')}) {
    CHECK(astrid.ask<Error>(Say{game, text}).code == ErrorCode::bad_request);
  }
  for (int n = 0; n < 5; ++n) astrid.ask<Ok>(Say{game, std::string(280, 'x')});
  rig.pass(9s);
  CHECK(astrid.ask<Error>(Say{game, "more"}).code == ErrorCode::rate_limited);
  rig.services.settings.has_chat = false;
  CHECK(bran.ask<Error>(Say{game, "hello"}).message == "Chat is turned off on this server.");
}

}  // namespace
}  // namespace taflhall::testing
