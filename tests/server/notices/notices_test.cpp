#include "server/notices/notice_table.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// Astrid and Bran, whose first game is of no interest.
struct Told : Table {
  static constexpr PerMoveClock one_day{86'400'000};

  Told() {
    settle();
    astrid.ask<Ok>(ReadNotices{});
  }

  void settle() {
    for (int n = 0; n < 3; ++n) rig.pass(100ms);
  }
  void wait_for(Duration time) {
    rig.pass(time);
    settle();
  }

  void start(std::optional<TimeControl> clock = one_day) {
    game = astrid.ask<Joined>(Create{.variant = "hnefatafl", .side = "attackers", .clock = clock})
               .game;
    bran.ask<Joined>(Join{game});
  }
  void challenge() {
    game = astrid.ask<Joined>(Create{.variant = "tablut", .opponent = bran_id}).game;
  }

  /// The kinds of their notices about this game, oldest first, with a star on what is unread.
  std::string kinds(Visitor& visitor) {
    settle();
    std::string kinds;
    for (const InboxEntry& notice : visitor.ask<Inbox>(GetInbox{}).notices) {
      if (notice.game == game)
        kinds.insert(0, notice.kind + (notice.read ? "" : "*") + (kinds.empty() ? "" : " "));
    }
    return kinds;
  }
  std::string latest(Visitor& visitor) {
    settle();
    return visitor.ask<Inbox>(GetInbox{}).notices.at(0).message;
  }

  std::int64_t count(const char* statement) {
    return rig.loop.await(rig.store.database.read(
        [statement](store::Sql& sql) { return sql.query(statement, {}).at(0).integer(0); }));
  }

  std::string astrid_id = astrid.ask<Account>(Register{"Astrid", "long enough"}).player.id;
  std::string bran_id = state().players.at("defenders")->id;
};

TEST_CASE_FIXTURE(Told, "a slow move is told to each connection once, until it is answered") {
  Visitor other_tab(rig, bran.returning());
  start();
  CHECK(kinds(astrid) == "game_started*");
  CHECK(!astrid.heard<Notice>().back().live);
  play({"d1-d3"});
  CHECK(kinds(astrid) == "game_started");
  CHECK(kinds(bran) == "your_move*");
  CHECK(latest(bran) == "Astrid played d1-d3 in your game of Hnefatafl. It is your move.");
  wait_for(10s);
  CHECK(bran.heard<Notice>().size() == 1);
  CHECK(other_tab.heard<Notice>().size() == 1);

  play({"f4-f3"});
  CHECK(kinds(bran) == "your_move");
  CHECK(other_tab.heard<Unread>().back().unread == 0);
  CHECK(kinds(astrid) == "game_started your_move*");
  astrid.ask<Ok>(ReadNotices{.up_to = astrid.heard<Notice>().back().number - 1});
  bran.ask<Ok>(ReadNotices{.game = game});
  CHECK(kinds(astrid) == "game_started your_move*");
  astrid.ask<Ok>(ReadNotices{.game = game});
  CHECK(kinds(astrid) == "game_started your_move");
  CHECK(astrid.ask<Error>(ReadNotices{.game = ""}).code == ErrorCode::no_such_game);
}

TEST_CASE_FIXTURE(Told, "nobody is called to a move that their plan makes") {
  start();
  bran.ask<Notebook>(PlanMoves{game, 0, 0, {{"d1-d3", "f4-f3"}}});
  play({"d1-d3"});
  settle();
  CHECK(kinds(astrid) == "game_started your_move*");
  REQUIRE(bran.heard<Notice>().size() == 1);
  CHECK(bran.heard<Notice>().back().read);
}

TEST_CASE_FIXTURE(Told, "a live game's start is told, its moves are not, and its end if missed") {
  start(IncrementClock{180'000, 0});
  settle();
  CHECK(astrid.heard<Notice>().back().live == true);
  play({"d1-d3", "f4-f3"});
  astrid.ask<Ok>(Offer{game, Proposal::draw});
  astrid.ask<Ok>(Resign{game});
  bran.ask<Ok>(Leave{game});
  CHECK(kinds(astrid) == "game_started");
  CHECK(kinds(bran).empty());

  start(IncrementClock{180'000, 0});
  bran.ask<Ok>(Leave{game});
  astrid.ask<Ok>(Leave{game});
  astrid.ask<Ok>(Resign{game});
  CHECK(kinds(astrid) == "game_started");
  CHECK(!astrid.heard<Notice>().back().live);
  CHECK(latest(bran) == "You won at Hnefatafl: Astrid resigned.");

  astrid.ask<Ok>(Offer{game, Proposal::rematch});
  CHECK(kinds(bran) == "game_over* offer*");
  bran.ask<Ok>(Accept{game, Proposal::rematch});
  CHECK(kinds(bran) == "game_over offer");
  CHECK(latest(astrid) == "Your rematch against Bran has begun.");
  game = astrid.heard<Notice>().back().game.value();
  CHECK(kinds(bran).empty());
}

TEST_CASE_FIXTURE(Told, "a challenge is told, and so is whatever its host did not do to it") {
  challenge();
  CHECK(kinds(bran) == "challenge*");
  SUBCASE("accepted") {
    bran.ask<Joined>(Join{game});
    CHECK(kinds(astrid) == "game_started*");
  }
  SUBCASE("declined") {
    bran.ask<Ok>(Decline{game, Proposal::challenge});
    CHECK(kinds(astrid) == "challenge_declined*");
  }
  SUBCASE("withdrawn") {
    astrid.ask<Ok>(Withdraw{game, Proposal::challenge});
    CHECK(kinds(astrid).empty());
  }
  SUBCASE("expired") {
    wait_for(49h);
    CHECK(kinds(astrid) == "challenge_expired*");
  }
  CHECK(kinds(bran) == "challenge");
}

TEST_CASE_FIXTURE(Told, "an offer is news for as long as it stands") {
  start();
  play({"d1-d3", "f4-f3"});
  bran.ask<Ok>(Offer{game, Proposal::draw});
  bran.ask<Ok>(Offer{game, Proposal::takeback});
  CHECK(kinds(astrid) == "game_started your_move* offer* offer*");
  bran.ask<Ok>(Withdraw{game, Proposal::draw});
  CHECK(kinds(astrid) == "game_started your_move* offer offer*");
  astrid.ask<Ok>(Accept{game, Proposal::takeback});
  CHECK(kinds(astrid) == "game_started your_move offer offer");
  CHECK(kinds(bran) == "your_move your_move*");
}

TEST_CASE_FIXTURE(Told, "low time is told once a turn, with no room loaded") {
  start();
  play({"d1-d3", "f4-f3"});
  astrid.ask<Ok>(Leave{game});
  bran.ask<Ok>(Leave{game});
  settle();
  wait_for(17h);
  const auto rooms = rig.app.levels().games_loaded;
  CHECK(kinds(astrid) == "game_started your_move*");
  wait_for(1h);
  CHECK(rig.app.levels().games_loaded == rooms);
  CHECK(latest(astrid) == "You have about 6 hours left to move against Bran in Hnefatafl.");
  wait_for(1h);
  CHECK(kinds(astrid) == "game_started your_move* low_time*");
  astrid.ask<Ok>(Move{game, 2, "d3-d2"});
  CHECK(kinds(astrid) == "game_started your_move low_time");
  wait_for(19h);
  CHECK(kinds(bran) == "your_move your_move* low_time*");
  wait_for(6h);
  wait_for(1s);
  CHECK(latest(bran) == "You lost on time at Hnefatafl against Astrid.");
  CHECK(kinds(bran) == "your_move your_move low_time game_over*");
  CHECK(count("SELECT count(*) FROM time_warnings") == 0);
}

TEST_CASE_FIXTURE(Told, "low time waits for the end of a vacation") {
  start();
  play({"d1-d3", "f4-f3"});
  settle();
  wait_for(17h);
  astrid.ask<Vacation>(SetVacation{10});
  settle();
  wait_for(std::chrono::days(5));
  CHECK(kinds(astrid) == "game_started your_move*");
  astrid.ask<Vacation>(SetVacation{0});
  settle();
  wait_for(30min);
  CHECK(kinds(astrid) == "game_started your_move*");
  wait_for(31min);
  CHECK(kinds(astrid) == "game_started your_move* low_time*");
  astrid.ask<Vacation>(SetVacation{1});
  settle();
  wait_for(25h);
  CHECK(kinds(astrid) == "game_started your_move* low_time*");
}

TEST_CASE_FIXTURE(Told, "a player chooses the ways, and a bad choice changes none") {
  const auto choose = [](Ways ways) { return ChooseWays{std::move(ways)}; };
  const Ways defaults = bran.ask<NoticeWays>(ChooseWays{}).ways;
  CHECK(defaults.size() == 12);
  CHECK(defaults.at("your_move") == std::vector<std::string>{"inbox", "push", "mail"});
  CHECK(bran.ask<Error>(choose({{"gossip", {}}})).key == "error.no_such_notice_kind");
  CHECK(bran.ask<Error>(choose({{"challenge", {}}, {"offer", {"raven"}}})).key ==
        "error.no_such_notice_way");
  CHECK(bran.ask<NoticeWays>(ChooseWays{}).ways == defaults);

  bran.ask<NoticeWays>(choose({{"your_move", {"push"}}, {"challenge", {}}}));
  challenge();
  start();
  play({"d1-d3"});
  CHECK(kinds(bran).empty());
  CHECK(bran.heard<Notice>().empty());
  bran.ask<Ok>(ReadNotices{});
  CHECK(count("SELECT count(*) FROM notices WHERE is_read = 0") == 1);

  astrid.ask<NoticeWays>(choose({{"game_started", {}}}));
  start(std::nullopt);
  CHECK(kinds(astrid).empty());
  CHECK(astrid.heard<Notice>().back().live == true);
}

TEST_CASE_FIXTURE(Told, "another feature stores notices, of which the oldest read ones give way") {
  server::NoticeWriter writer(rig.store.database);
  std::vector<server::NewNotice> made;
  writer.on_storing.listen([&](store::Sql&, const auto& notice) { made.push_back(notice); });
  rig.loop.await(rig.store.database.write([&](store::Sql& sql) {
    for (int n = 0; n < 120; ++n) {
      writer.add(sql, {.player = bran_id,
                       .kind = "challenge_declined",
                       .says = {"notice.nobody_joined", {{"variant", std::to_string(n)}}},
                       .is_stale = n > 0});
    }
  }));
  const Inbox inbox = bran.ask<Inbox>(GetInbox{});
  CHECK(inbox.notices.size() == server::notice_table::max_by_player);
  CHECK(inbox.unread == 1);
  CHECK(inbox.notices.back().args == made.front().notice.args);
  CHECK((made.front().wants_push && !made.front().wants_mail && !made.back().wants_push));
}

TEST_CASE_FIXTURE(Told, "nothing is kept for the computer, a closed account or an idle guest") {
  game = bran.ask<Joined>(Create{.variant = "brandubh", .computer = 1}).game;
  bran.ask<Ok>(Resign{game});
  CHECK(kinds(bran).empty());
  CHECK(count("SELECT count(*) FROM notices") == 1);

  astrid.ask<NoticeWays>(ChooseWays{Ways{{"offer", {}}}});
  astrid.ask<Ok>(DeleteAccount{"long enough"});
  std::string idler_id;
  {
    Visitor idler(rig, "Idler");
    idler.ask<NoticeWays>(ChooseWays{Ways{{"offer", {}}}});
    idler_id = Visitor(rig).ask<Welcome>(idler.returning()).player.id;
  }
  bran.ask<Joined>(Create{.variant = "tablut", .opponent = idler_id});
  settle();
  CHECK(count("SELECT count(*) FROM notices WHERE kind = 'challenge'") == 1);
  wait_for(std::chrono::days(31));
  CHECK(count("SELECT count(*) FROM notices WHERE kind IN ('challenge', 'game_started')") == 0);
  CHECK(count("SELECT count(*) FROM notice_ways") == 0);
}

}  // namespace
}  // namespace taflhall::testing
