#include "tests/server/site/club.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

TEST_CASE_FIXTURE(Club, "each staff action is refused to every role that must not have it") {
  const std::string game = start_game();
  bran.ask<Ok>(Say{game, "Hello"});
  Visitor former(rig, "Former");
  give_account(former, store::Role::admin);
  // No hint or poll has told the connection of this.
  write([&](store::Sql& sql) {
    server::AccountTable::set_role(sql, former.id(), store::Role::none);
  });

  std::vector<Request> for_staff{GetReports{},  CloseReport{1},          GetStaffPlayers{},
                                 GetStaffLog{}, RemoveLine{game, {}, 1}, EndGame{game}};
  std::vector<Request> for_admins{SetSite{"Mine"},    GetInvitations{},
                                  CreateInvitation{}, RevokeInvitation{"code"},
                                  GetHealth{},        RequestBackup{"password"}};
  for (const Measure measure : {Measure::mute, Measure::unmute, Measure::ban, Measure::unban,
                                Measure::reset_password, Measure::remove_name}) {
    for_staff.emplace_back(Moderate{astrid.id(), measure});
    for (const Visitor* no_lower : {&mira, &olaf})
      CHECK(mira.ask<Error>(Moderate{no_lower->id(), measure}).code == ErrorCode::forbidden);
  }
  for (const Measure measure : {Measure::admit, Measure::expel, Measure::make_moderator,
                                Measure::make_admin, Measure::revoke})
    for_admins.emplace_back(Moderate{astrid.id(), measure});

  const auto check_refused = [](Visitor& visitor, const std::vector<Request>& requests) {
    for (const Request& request : requests)
      CHECK_MESSAGE(visitor.ask<Error>(request).code == ErrorCode::forbidden, to_json(request));
  };
  for (Visitor* visitor : {&bran, &astrid, &former}) check_refused(*visitor, for_staff);
  for (Visitor* visitor : {&bran, &astrid, &former, &mira}) check_refused(*visitor, for_admins);
  for (const Visitor* visitor : {&bran, &astrid, &former, &mira})
    CHECK(get("/api/logo", "", *visitor->returning().token).status == 403);
  CHECK(olaf.ask<StaffLog>(GetStaffLog{}).entries.empty());

  CHECK(olaf.ask<Error>(Moderate{olaf.id(), Measure::revoke}).key == "error.last_admin");
  moderate(olaf, mira, Measure::make_admin);
  CHECK_FALSE(moderate(olaf, olaf, Measure::revoke).role);
}

TEST_CASE_FIXTURE(Club,
                  "a line is reported, removed and logged, and its speaker muted for a time") {
  const std::string game = start_game();
  bran.ask<Ok>(Say{game, "Rude"});
  for (int times = 0; times < 2; ++times) astrid.ask<Ok>(FileReport{game, {}, 1, "Unkind"});
  CHECK(astrid.ask<Error>(FileReport{game, {}, 2}).key == "error.no_such_line");
  CHECK(mira.ask<Inbox>(GetInbox{}).notices.size() == 1);

  for (int times = 0; times < 2; ++times) mira.ask<Ok>(RemoveLine{game, {}, 1});
  CHECK(astrid.await<ChatRemoved>([](const auto& /*any*/) { return true; }).line == 1);
  olaf.ask<Joined>(Watch{game});
  CHECK(olaf.heard<Chat>().empty());
  const Reports reports = mira.ask<Reports>(GetReports{});
  REQUIRE(reports.count == 1);
  CHECK(std::tuple(reports.reports[0].from->name, reports.reports[0].text) ==
        std::tuple("Bran", "Rude"));

  mira.ask<Moderated>(Moderate{bran.id(), Measure::mute, 60, "Rudeness"});
  mira.ask<Ok>(CloseReport{reports.reports[0].number});
  CHECK(bran.ask<Error>(Say{game, "Again"}).code == ErrorCode::muted);
  rig.pass({});
  CHECK(bran.ask<Error>(Rename{"Rude"}).code == ErrorCode::muted);
  CHECK(mira.ask<StaffPlayers>(GetStaffPlayers{.only = "muted"}).players.size() == 1);
  rig.pass(61min);
  bran.ask<Ok>(Say{game, "Sorry"});
  CHECK(mira.ask<StaffPlayers>(GetStaffPlayers{.only = "muted"}).players.empty());
  std::vector<std::string> logged;
  for (const StaffAct& act : olaf.ask<StaffLog>(GetStaffLog{}).entries)
    logged.push_back(act.by->name + ' ' + act.action + ' ' + act.detail);
  CHECK(logged == std::vector<std::string>{"Mira close_report Unkind", "Mira mute Rudeness",
                                           "Mira remove_line Rude"});

  olaf.ask<Site>(SetSite{.guest_chat = false});
  CHECK(bran.ask<Error>(Say{game, "Hello"}).code == ErrorCode::account_required);
  astrid.ask<Ok>(Say{game, "Hello"});
}

TEST_CASE_FIXTURE(Club, "a removed name goes from past games, present ones and tournaments") {
  for (int count = 0; count < 22; ++count) bran.ask<Ok>(Resign{start_game()});
  const std::string present = start_game();
  const std::string tournament =
      olaf.ask<Tournament>(CreateTournament{"Cup", {}, "hnefatafl", PerMoveClock{60'000}})
          .tournament;
  bran.ask<Ok>(JoinTournament{tournament});
  const std::string name = moderate(mira, bran, Measure::remove_name).player.name;
  CHECK(name.starts_with("Player "));
  for (int tries = 0; tries < 200 && get("/api/games").body.find("Bran") != std::string::npos;
       ++tries)
    rig.pass(1s);
  for (const std::string& path : {std::string("/api/games"), "/api/games/" + present + ".otg",
                                  "/api/tournaments/" + tournament}) {
    CHECK(get(path).body.find("Bran") == std::string::npos);
    CHECK(get(path).body.find(name) != std::string::npos);
  }
  CHECK(astrid.ask<Profile>(GetProfile{"Astrid"}).by_side->at("attackers").wins == 22);

  CHECK(astrid.ask<Error>(CancelTournament{tournament}).code == ErrorCode::not_organiser);
  mira.ask<Ok>(CancelTournament{tournament});
  CHECK(olaf.ask<Tournament>(GetTournament{tournament}).cancelled == "staff");
  CHECK(mira.ask<StaffLog>(GetStaffLog{}).entries.at(0).tournament == tournament);
}

TEST_CASE_FIXTURE(Club, "staff can end any game but their own, with no result") {
  const std::string game = start_game();
  for (int times = 0; times < 2; ++times) mira.ask<Ok>(EndGame{game, "Abuse"});
  const State ended = bran.heard<State>().back();
  CHECK(std::tuple(ended.result->reason, ended.ruling) == std::tuple("aborted", "Abuse"));
  CHECK(mira.ask<StaffLog>(GetStaffLog{}).entries.size() == 1);
  CHECK(mira.ask<Error>(EndGame{mira.ask<Joined>(Create{"fidchell"}).game}).code ==
        ErrorCode::forbidden);
}

TEST_CASE_FIXTURE(Club, "a moderator has no say where they have a stake") {
  const std::string id =
      olaf.ask<Tournament>(CreateTournament{"Cup", {}, "hnefatafl", PerMoveClock{60'000}})
          .tournament;
  for (Visitor* player : {&mira, &astrid, &bran}) player->ask<Ok>(JoinTournament{id});
  olaf.ask<Ok>(StartTournament{id});
  for (int tries = 0; tries < 1000 && bran.ask<Games>(GetGames{}).games.size() < 4; ++tries)
    rig.pass(100ms);
  const auto games = bran.ask<Games>(GetGames{}).games;
  for (const GameCard& card : games)
    CHECK(mira.ask<Error>(EndGame{card.game}).key == "error.end_own_game");

  mira.ask<Ok>(Say{games.at(0).game, "Rude"});
  bran.ask<Ok>(FileReport{games.at(0).game, {}, 1});
  CHECK(mira.ask<Reports>(GetReports{}).count == 0);
  const std::int64_t number = olaf.ask<Reports>(GetReports{}).reports.at(0).number;
  CHECK(mira.ask<Error>(CloseReport{number}).code == ErrorCode::forbidden);
}

TEST_CASE_FIXTURE(Table, "the last admin cannot delete their account") {
  astrid.ask<Account>(Register{"Astrid", "correct horse"});
  rig.loop.await(rig.store.database.write([&](store::Sql& sql) {
    server::AccountTable::set_role(sql, astrid.id(), store::Role::admin);
  }));
  CHECK(astrid.ask<Error>(DeleteAccount{"correct horse"}).key == "error.last_admin");
}

TEST_CASE_FIXTURE(Club, "a block stops challenges, seats, pairing, rematches and chat") {
  const std::string game = start_game();
  for (int times = 0; times < 2; ++times) astrid.ask<Ok>(Block{bran.id()});
  CHECK(astrid.ask<Blocks>(GetBlocks{}).players.size() == 1);
  bran.ask<Ok>(Say{game, "Rude"});
  bran.ask<Ok>(Resign{game});
  Visitor second_tab(rig, astrid.returning());
  second_tab.ask<Joined>(Watch{game});
  for (const Visitor* tab : {&astrid, &second_tab}) CHECK(tab->heard<Chat>().empty());

  const std::string sought = astrid.ask<Joined>(Seek{"fidchell"}).game;
  for (const Request& request :
       std::vector<Request>{Create{.variant = "hnefatafl", .opponent = "Astrid"}, Join{sought},
                            Offer{game, Proposal::rematch}})
    CHECK(bran.ask<Error>(request).code == ErrorCode::blocked);
  const std::string own = bran.ask<Joined>(Seek{"fidchell"}).game;
  CHECK(own != sought);
  CHECK(bran.ask<Joined>(Seek{"fidchell"}).game == own);

  astrid.ask<Ok>(Unblock{bran.id()});
  bran.ask<Joined>(Join{sought});
}

TEST_CASE_FIXTURE(Club, "a block ends the challenges that stand between the two, and no other") {
  const auto challenge = [](Visitor& from, const Visitor& to) {
    return from.ask<Joined>(Create{.variant = "hnefatafl", .opponent = to.id()}).game;
  };
  challenge(mira, astrid);
  challenge(astrid, mira);
  const std::set<std::string> others{challenge(olaf, astrid), challenge(astrid, olaf)};
  astrid.ask<Ok>(Block{mira.id()});
  rig.pass(1s);
  std::set<std::string> left;
  for (const GameCard& card : astrid.ask<Games>(GetGames{}).games) left.insert(card.game);
  CHECK(left == others);
  CHECK(mira.ask<Games>(GetGames{}).games.empty());
}

TEST_CASE_FIXTURE(Club, "the lists of players come by name, a page at a time") {
  rig.services.settings.has_quotas = false;
  for (int number = 0; number < 55; ++number)
    const Visitor guest(rig, number % 2 == 0 ? "Þóra" : "ÞÓRA B");
  const auto first = mira.ask<StaffPlayers>(GetStaffPlayers{"þór"});
  const auto second = mira.ask<StaffPlayers>(GetStaffPlayers{"þór", {}, first.next});
  CHECK(std::tuple(first.players.size(), second.players.size(), second.next) ==
        std::tuple(50, 5, std::nullopt));
  CHECK(mira.ask<StaffPlayers>(GetStaffPlayers{bran.id()}).players.at(0).player.name == "Bran");
  CHECK(mira.ask<Error>(GetStaffPlayers{.after = "7"}).key == "error.bad_after");
  moderate(mira, astrid, Measure::ban);
  CHECK(astrid.is_dismissed);
  const auto listed = bran.ask<Directory>(GetPlayers{}).players;
  REQUIRE(listed.size() == 2);
  CHECK(std::tuple(listed[0].player.name, listed[1].role) == std::tuple("Mira", "admin"));
}

}  // namespace
}  // namespace taflhall::testing
