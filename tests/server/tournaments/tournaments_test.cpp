#include <list>

#include "server/accounts/account_table.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// Olaf has an account, and organises. Astrid and Bran are guests, seeded in that order.
struct Championship {
  Championship() { olaf.ask<Account>(Register{"Olaf", "correct horse"}); }

  void create() {
    id = olaf.ask<Tournament>(terms).tournament;
    for (Visitor* player : {&astrid, &bran}) player->ask<Ok>(JoinTournament{id});
  }

  Tournament look() { return olaf.ask<Tournament>(GetTournament{id, false}); }

  /// Lets a little time pass until the tournament is as wanted.
  Tournament until(const std::function<bool(const Tournament&)>& is_wanted) {
    for (int tries = 0; tries < 1000 && !is_wanted(look()); ++tries) rig.pass(100ms);
    Tournament now = look();
    REQUIRE(is_wanted(now));
    return now;
  }

  template <class Event>
  Event first_heard(const Visitor& visitor) {
    until([&](const Tournament& /*now*/) { return !visitor.heard<Event>().empty(); });
    return visitor.heard<Event>().front();
  }

  std::string game(int leg) {
    const auto has_game = [&](const Tournament& now) {
      return !now.pairings.empty() && now.pairings[0].legs[leg].game;
    };
    return *until(has_game).pairings[0].legs[leg].game;
  }

  std::string start() {
    create();
    olaf.ask<Ok>(StartTournament{id});
    return game(0);
  }

  Tournament end() {
    return until([](const Tournament& now) { return now.status == TournamentStatus::over; });
  }

  State ending_of(const std::string& game) {
    olaf.ask<Joined>(Watch{game});
    return olaf.await<State>(
        [&](const State& state) { return state.game == game && state.result; });
  }

  static std::vector<std::string> told(Visitor& player) {
    std::vector<std::string> keys;
    for (const InboxEntry& notice : player.ask<Inbox>(GetInbox{}).notices)
      keys.insert(keys.begin(), notice.key);
    return keys;
  }

  void write(const std::function<void(store::Sql&)>& work) {
    rig.loop.await(rig.store.database.write(work));
  }

  ScratchStore scratch;
  Rig rig{scratch};
  Visitor olaf{rig, "Olaf"};
  Visitor astrid{rig, "Astrid"};
  Visitor bran{rig, "Bran"};
  CreateTournament terms{"Yule Cup", TournamentFormat::round_robin, "hnefatafl",
                         IncrementClock{3'600'000}};
  std::string id;
};

using Keys = std::vector<std::string>;

TEST_CASE_FIXTURE(Championship, "a live pairing is two games in turn, and ends on the podium") {
  const std::string first = start();
  CHECK_FALSE(look().pairings[0].legs[1].game);
  astrid.ask<Tournament>(GetTournament{id});
  CHECK(astrid.ask<Joined>(Join{first}).side == "attackers");
  CHECK(astrid.heard<State>().back().tournament.value().name == "Yule Cup");
  CHECK(astrid.ask<Error>(Abort{first}).code == ErrorCode::too_late);
  astrid.ask<Ok>(Move{first, 0, "d1-d2"});
  CHECK(astrid.ask<Error>(Offer{first, Proposal::takeback}).key == "error.offer_in_tournament");
  const Notice called = first_heard<Notice>(bran);
  CHECK(std::tuple(called.kind, called.game, called.tournament, called.live) ==
        std::tuple("game_started", first, id, true));
  bran.ask<Ok>(Resign{first});
  CHECK(astrid.ask<Error>(Offer{first, Proposal::rematch}).key == "error.offer_in_tournament");
  CHECK(first_heard<Tournament>(astrid).partial);

  const std::string second = game(1);
  CHECK(astrid.ask<Joined>(Join{second}).side == "defenders");
  astrid.ask<Account>(Register{"Ástríðr", "correct horse"});
  bran.ask<Ok>(Move{second, 0, "d1-d2"});
  astrid.ask<Ok>(Move{second, 1, "f4-f3"});
  bran.ask<Ok>(Resign{second});
  const Tournament over = end();
  CHECK(over.standings[0].player.name == "Ástríðr");
  CHECK(over.standings[0].points == 2);
  CHECK(over.standings[0].shortest_win == 2);
  CHECK(bran.ask<Places>(GetPlaces{over.standings[0].player.id}).places.at(0).place == 1);
  const auto lists = bran.ask<protocol::Tournaments>(GetTournaments{});
  CHECK(lists.past.at(0).winners.value().at(0).name == "Ástríðr");
  CHECK(lists.own.at(0).place == 2);
  CHECK(lists.running.empty());
  CHECK(std::ranges::count(told(bran), "notice.tournament_over") == 1);
}

TEST_CASE_FIXTURE(Championship, "a no-show forfeits, and neither that nor a ruling is rated") {
  astrid.ask<Account>(Register{"Astrid", "correct horse"});
  bran.ask<Account>(Register{"Bran", "correct horse"});
  terms.rated = true;
  const std::string first = start();
  rig.pass(6min);
  const State forfeited = ending_of(first);
  CHECK(forfeited.result->reason == "forfeit");
  CHECK(forfeited.result->winner == "defenders");

  const std::string second = game(1);
  const Adjudicate ruling{id, 0, 1, {1, 0}, "Outside help"};
  CHECK(astrid.ask<Error>(ruling).code == ErrorCode::not_organiser);
  olaf.ask<Ok>(ruling);
  const State ruled = ending_of(second);
  CHECK(std::tuple(ruled.result->reason, ruled.result->winner, ruled.ruling) ==
        std::tuple("adjudication", "defenders", "Outside help"));
  CHECK(end().pairings[0].legs[1].ruling == "Outside help");
  CHECK(astrid.ask<Profile>(GetProfile{"Astrid"}).ratings.empty());
}

TEST_CASE_FIXTURE(Championship,
                  "by correspondence a stage starts at once, at the time that was set") {
  terms.clock = PerMoveClock{86'400'000};
  terms.starts_ms = to_ms(rig.now + 1h);
  create();
  olaf.ask<Ok>(JoinTournament{id});
  rig.pass(51min);
  until([](const Tournament& now) { return now.seq == 5; });
  CHECK(told(astrid) == Keys{"notice.tournament_soon"});
  CHECK(look().status == TournamentStatus::open);
  rig.pass(9min);
  game(1);
  CHECK(astrid.ask<Games>(GetGames{}).games.size() == 4);
  CHECK(told(astrid).at(1) == "notice.tournament_games");

  olaf.ask<Ok>(CancelTournament{id, "Wrong clock"});
  until([&](const Tournament& /*now*/) { return astrid.ask<Games>(GetGames{}).games.empty(); });
  CHECK(ending_of(game(0)).ruling == "Wrong clock");
  CHECK(std::ranges::count(told(bran), "notice.tournament_cancelled") == 1);
  CHECK(bran.ask<protocol::Tournaments>(GetTournaments{}).past.empty());
}

TEST_CASE_FIXTURE(Championship, "a tournament that too few have entered is cancelled at its time") {
  terms.starts_ms = to_ms(rig.now + 5min);
  create();
  bran.ask<Ok>(LeaveTournament{id});
  CHECK(olaf.ask<Error>(StartTournament{id}).key == "error.too_few_entrants");
  rig.pass(5min);
  CHECK(end().cancelled == "too_few");
  CHECK(told(olaf) == Keys{"notice.tournament_cancelled"});
  CHECK(told(bran).empty());
}

TEST_CASE_FIXTURE(Championship, "a player who is banned is withdrawn, and holds up no game") {
  create();
  const std::string banned = look().standings[1].player.id;
  write([&](store::Sql& sql) { server::AccountTable::set_banned(sql, banned, true); });
  SUBCASE("before the start") {
    until([](const Tournament& now) { return now.entrants == 1; });
  }
  SUBCASE("as it starts") {
    olaf.ask<Ok>(StartTournament{id});
    const Tournament over = end();
    CHECK(over.standings[0].points == 2);
    CHECK(over.standings[1].withdrawn == "departed");
    CHECK(astrid.ask<Games>(GetGames{}).games.empty());
  }
}

TEST_CASE_FIXTURE(Championship, "who may organise, and how much") {
  CHECK(astrid.ask<Error>(terms).code == ErrorCode::account_required);
  rig.services.settings.organisers = Keys{"Sigrid"};
  CHECK(olaf.ask<Error>(terms).code == ErrorCode::not_organiser);
  CHECK_FALSE(olaf.ask<protocol::Tournaments>(GetTournaments{}).may_organise);
  rig.services.settings.organisers->emplace_back("OLAF");
  terms.key = "once";
  id = olaf.ask<Tournament>(terms).tournament;
  CHECK(olaf.ask<Tournament>(terms).tournament == id);
  CHECK(astrid.ask<Error>(JoinTournament{"abcdefghjkmn"}).code == ErrorCode::no_such_tournament);

  terms.key.reset();
  for (int count = 1; count < 20; ++count) {
    id = olaf.ask<Tournament>(terms).tournament;
    if (count <= 8) astrid.ask<Ok>(JoinTournament{id});
  }
  CHECK(olaf.ask<Error>(terms).key == "error.organising_too_many");
  CHECK(astrid.ask<Error>(JoinTournament{id}).key == "error.in_too_many_tournaments");
}

TEST_CASE_FIXTURE(Championship, "past tournaments come a page at a time, without those by link") {
  rig.services.settings.has_quotas = false;
  terms.over_the_board = true;
  std::set<std::string> listed;
  for (int count = 0; count < 23; ++count) {
    terms.entry = count == 0 ? TournamentEntry::link : TournamentEntry::open;
    id = olaf.ask<Tournament>(terms).tournament;
    if (count > 0) listed.insert(id);
    for (const char* name : {"Åsa", "Bran"}) olaf.ask<Ok>(AddEntrant{id, name});
    olaf.ask<Ok>(StartTournament{id});
    olaf.ask<Ok>(RemoveEntrant{
        id, until([](const Tournament& now) { return now.round == 1; }).standings[0].player.id});
    olaf.ask<Ok>(PauseTournament{id, false});
    end();
  }
  const auto first = bran.ask<protocol::Tournaments>(GetTournaments{});
  const auto second = bran.ask<protocol::Tournaments>(GetTournaments{first.next});
  CHECK_FALSE(second.next);
  for (const auto* page : {&first, &second}) {
    for (const TournamentCard& card : page->past) CHECK(listed.erase(card.tournament) == 1);
  }
  CHECK(listed.empty());
  CHECK(bran.ask<Error>(GetTournaments{"7"}).key == "error.bad_before");
}

TEST_CASE_FIXTURE(Championship, "a tournament's chat reaches its followers, and waits for others") {
  create();
  bran.ask<Tournament>(GetTournament{id});
  for (int times = 0; times < 2; ++times) astrid.ask<Ok>(SayInTournament{id, "Good luck", "a"});
  rig.pass(100ms);
  rig.pass(100ms);
  REQUIRE(bran.heard<TournamentChat>().size() == 1);
  CHECK_FALSE(bran.heard<TournamentChat>()[0].recent);
  olaf.ask<Tournament>(GetTournament{id});
  CHECK(olaf.heard<TournamentChat>().at(0).recent);
  olaf.ask<Ok>(RemoveEntrant{id, look().standings[0].player.id});
  CHECK(astrid.ask<Error>(SayInTournament{id, "Boo"}).key == "error.removed_from_tournament");
}

TEST_CASE_FIXTURE(Championship, "an invitation is a notice, which is read with the tournament") {
  terms.entry = TournamentEntry::invitation;
  id = olaf.ask<Tournament>(terms).tournament;
  astrid.ask<Account>(Register{"Astrid", "correct horse"});
  for (int times = 0; times < 2; ++times) olaf.ask<Ok>(InviteToTournament{id, "astrid"});
  CHECK(astrid.ask<protocol::Tournaments>(GetTournaments{}).own.at(0).role == "invited");
  CHECK(astrid.ask<Inbox>(GetInbox{}).unread == 1);
  astrid.ask<Ok>(ReadNotices{.tournament = id});
  CHECK(astrid.ask<Inbox>(GetInbox{}).unread == 0);
  astrid.ask<Ok>(JoinTournament{id});
  CHECK(bran.ask<Error>(JoinTournament{id}).code == ErrorCode::entry_closed);
}

TEST_CASE_FIXTURE(Championship, "a damaged tournament is refused, and holds up no other") {
  const std::string game_of_damaged = start();
  write([&](store::Sql& sql) {
    sql.perform("INSERT INTO tournament_events (tournament, seq, body) VALUES (?1, 999, '{')",
                {id});
  });
  CHECK(olaf.ask<Error>(GetTournament{id}).key == "error.tournament_damaged");
  bran.ask<Ok>(Resign{game_of_damaged});
  bran.ask<Ok>(Resign{start()});
  game(1);
}

}  // namespace
}  // namespace taflhall::testing
