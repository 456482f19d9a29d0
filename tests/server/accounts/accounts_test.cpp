#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

struct Registered : Table {
  Registered() { astrid.ask<Account>(Register{"Astrid", "long enough"}); }
  Hello sign_in(const std::string& password = "long enough") {
    return {.token = Visitor(rig).ask<Account>(SignIn{"astrid", password}).token};
  }
};

TEST_CASE_FIXTURE(Registered,
                  "a guest who registers keeps their games, and can sign in elsewhere") {
  rig.pass(0ms);
  CHECK(state().players.at("attackers")->registered == true);
  const auto welcome = Visitor(rig).ask<Welcome>(sign_in());
  CHECK(welcome.games == std::vector{game});
  CHECK(Visitor(rig).ask<Error>(SignIn{"Astrid", "wrong"}).code == ErrorCode::bad_credentials);
  CHECK(Visitor(rig).ask<Error>(SignIn{"Bran", ""}).code == ErrorCode::bad_credentials);
  CHECK(bran.ask<Error>(Register{"Bran", "short"}).code == ErrorCode::bad_request);
}

TEST_CASE_FIXTURE(Table, "a password is measured in the characters that a reader sees") {
  const auto times = [](int count, std::string_view character) {
    std::string text;
    while (count-- > 0) text += character;
    return text;
  };
  for (const std::string& password : {times(7, "é"), times(7, "e\u0301"), times(7, "👍🏽"),
                                      times(257, "a"), times(8, "a") + times(3000, "\u0301")}) {
    CHECK(bran.ask<Error>(Register{"Bran", password}).message ==
          "A password needs 8 to 256 characters.");
  }
  bran.ask<Account>(Register{"Bran", times(8, "é")});
  bran.ask<Ok>(ChangePassword{times(8, "é"), times(256, "ᚠ")});
  Visitor(rig).ask<Account>(SignIn{"Bran", times(256, "ᚠ")});
}

TEST_CASE_FIXTURE(Registered, "nobody can pass as a registered player") {
  for (const char* name :
       {"Astrid", "ASTRID", "Ástrid", "A s-t.r1d", "Аstrіd", "Ａstrid", "As\u200Btrld"}) {
    CAPTURE(std::string(name));
    CHECK(bran.ask<Error>(Rename{name}).code == ErrorCode::name_taken);
    CHECK(Visitor(rig).ask<Error>(Hello{.name = name}).code == ErrorCode::name_taken);
  }
  CHECK(bran.ask<Error>(Register{"astrid", "long enough"}).code == ErrorCode::name_taken);
  Visitor(rig, "Cara").ask<Account>(Register{"bran", "long enough"});
  rig.pass(0ms);
  CHECK(state().players.at("defenders")->name.starts_with("Guest "));
}

TEST_CASE_FIXTURE(Table, "a mark that changes a word makes another name") {
  for (const char* name : {"राम", "रीमा", "かき", "かぎ"})
    CHECK(Visitor(rig, "Guest").ask<Account>(Register{name, "long enough"}).player.name == name);
}

TEST_CASE_FIXTURE(Table, "a look-alike stops a registration, and never chooses whom a name means") {
  bran.ask<Account>(Register{"Lan", "long enough"});
  CHECK(astrid.ask<Error>(Register{"Ian", "long enough"}).code == ErrorCode::name_taken);
  CHECK(astrid.ask<Error>(Create{.variant = "tablut", .opponent = "Ian"}).code ==
        ErrorCode::no_such_player);
  CHECK(astrid.ask<Error>(GetProfile{"Ian"}).code == ErrorCode::no_such_player);
  CHECK(astrid.ask<Error>(SignIn{"Ian", "long enough"}).code == ErrorCode::bad_credentials);
  CHECK(bran.heard<Challenge>().empty());
  astrid.ask<Joined>(Create{.variant = "tablut", .opponent = " LAN "});
  CHECK(bran.heard<Challenge>().size() == 1);
}

TEST_CASE_FIXTURE(Registered, "signing out revokes one token, and a new password all the others") {
  const Hello phone = sign_in();
  const Hello laptop = sign_in();
  Visitor on_phone(rig, phone);
  const Visitor on_laptop(rig, laptop);
  on_phone.ask<Ok>(SignOut{});
  CHECK((on_phone.is_dismissed && !on_laptop.is_dismissed));
  CHECK(Visitor(rig).ask<Error>(phone).code == ErrorCode::bad_token);

  CHECK(astrid.ask<Error>(ChangePassword{"wrong", "another one"}).code ==
        ErrorCode::bad_credentials);
  astrid.ask<Ok>(ChangePassword{"long enough", "another one"});
  CHECK((on_laptop.is_dismissed && !astrid.is_dismissed));
  CHECK(Visitor(rig).ask<Error>(laptop).code == ErrorCode::bad_token);
  Visitor(rig).ask<Welcome>(sign_in("another one"));
}

TEST_CASE_FIXTURE(Registered, "tries at a password are throttled") {
  for (int n = 0; n < 10; ++n)
    CHECK(Visitor(rig).ask<Error>(SignIn{"Astrid", "guess"}).code == ErrorCode::bad_credentials);
  CHECK(Visitor(rig).ask<Error>(SignIn{"Astrid", "long enough"}).code == ErrorCode::rate_limited);
  rig.pass(1min);
  CHECK(sign_in().token.has_value());
}

TEST_CASE_FIXTURE(Registered, "strangers' guesses are throttled together, and lock no owner out") {
  const auto guess_from = [&](const std::string& address) {
    rig.address = address;
    return Visitor(rig).ask<Error>(SignIn{"Astrid", "guess"}).code;
  };
  for (int n = 0; n < 10; ++n) guess_from("stranger");
  CHECK(guess_from("stranger") == ErrorCode::rate_limited);
  rig.address = "new phone";
  const Hello phone = sign_in();

  rig.address = "cafe";
  const Visitor travelling(rig, phone);
  rig.pass(0ms);

  for (int n = 11; n < 40; ++n) guess_from(std::to_string(n));
  CHECK(guess_from("yet another") == ErrorCode::rate_limited);
  for (const char* known : {"club", "new phone", "cafe"}) {
    rig.address = known;
    sign_in();
  }
  rig.address = "stranger";
  Visitor(rig, phone).ask<Ok>(ChangePassword{"long enough", "longer still"});
}

TEST_CASE_FIXTURE(Registered, "deleting an account resigns its games and erases all but the name") {
  astrid.ask<Ok>(Say{game, "forget this"});
  astrid.ask<Ok>(DeleteAccount{"long enough"});
  rig.pass(0ms);
  CHECK(state().result.value().winner == "defenders");
  CHECK(Visitor(rig).ask<Error>(astrid.returning()).code == ErrorCode::bad_token);
  CHECK(Visitor(rig).ask<Error>(SignIn{"Astrid", ""}).code == ErrorCode::bad_credentials);
  CHECK(bran.ask<Error>(GetProfile{"Astrid"}).code == ErrorCode::no_such_player);
  CHECK(bran.ask<Error>(Rename{"Astrid"}).code == ErrorCode::name_taken);
  Visitor cara(rig, "Cara");
  cara.ask<Joined>(Watch{game});
  CHECK(cara.heard<Chat>().empty());
}

}  // namespace
}  // namespace taflhall::testing
