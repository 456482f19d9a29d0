#include "server/disk_format/json.hpp"
#include "server/game/decide.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

constexpr std::int64_t hours_ms(int hours) { return Duration(hours * 1h).count(); }
constexpr PerMoveClock day_a_move{hours_ms(24)};

/// Astrid has an account, and the attackers in every game.
struct Travellers {
  Travellers() { astrid_id = astrid.ask<Account>(Register{"Astrid", "correct horse"}).player.id; }

  std::string start(TimeControl clock) {
    const Create create{.variant = "hnefatafl", .side = "attackers", .clock = clock};
    std::string game = astrid.ask<Joined>(create).game;
    bran.ask<Joined>(Join{game});
    return game;
  }
  /// Her clock is running, and nobody has the game open.
  std::string start_running(TimeControl clock) {
    std::string game = start(clock);
    astrid.ask<Ok>(Move{game, 0, "d1-d2"});
    bran.ask<Ok>(Move{game, 1, "f4-f3"});
    for (Visitor* player : {&astrid, &bran}) player->ask<Ok>(Leave{game});
    return game;
  }

  static State look(Visitor& visitor, const std::string& game) {
    visitor.ask<Joined>(Watch{game});
    State state = visitor.heard<State>().back();
    visitor.ask<Ok>(Leave{game});
    return state;
  }
  State look(const std::string& game) { return look(bran, game); }
  std::int64_t left(const std::string& game) {
    return look(game).clock->remaining_ms.at("attackers");
  }

  std::size_t rows(const char* statement) {
    return rig.loop.await(rig.store.database.read(
        [statement](store::Sql& sql) { return sql.query(statement, {}).size(); }));
  }

  ScratchStore scratch;
  Rig rig{scratch};
  Visitor astrid{rig, "Astrid"};
  Visitor bran{rig, "Bran"};
  std::string astrid_id;
};

TEST_CASE_FIXTURE(Travellers, "a vacation stops every correspondence clock, and ends by itself") {
  const std::array games{start_running(day_a_move), start_running(IncrementClock{hours_ms(24)}),
                         start_running(IncrementClock{hours_ms(99), 0, hours_ms(24)}),
                         start(day_a_move)};
  rig.pass(4h);
  const std::string live = start_running(IncrementClock{60'000});
  const auto vacation = astrid.ask<Vacation>(SetVacation{5});
  CHECK(vacation.left_ms == hours_ms(25 * 24));
  CHECK(vacation.until_ms == to_ms(rig.now + 120h));
  CHECK(bran.ask<Profile>(GetProfile{"Astrid"}).vacation_until_ms == vacation.until_ms);

  rig.pass(100h);
  CHECK(look(live).result.value().reason == "timeout");
  for (const std::string& game : games)
    CHECK(look(game).clock->vacation_ms == BySide<std::int64_t>{{"attackers", hours_ms(20)}});
  CHECK(left(games[0]) == hours_ms(20));
  CHECK(look(games[2]).clock->move_ms == hours_ms(20));
  CHECK(look(games[3]).clock->abort_ms == hours_ms(20));

  rig.pass(40h - 1ms);
  CHECK(!bran.ask<Profile>(GetProfile{"Astrid"}).vacation_until_ms);
  CHECK(rows("SELECT 1 FROM games WHERE status = 'playing'") == 4);
  rig.pass(1s);
  rig.pass(1s);
  CHECK(rows("SELECT 1 FROM games WHERE status = 'playing'") == 0);
}

TEST_CASE_FIXTURE(Travellers, "an early return gives time back, whichever tab asks and how often") {
  const std::string game = start_running(day_a_move);
  Visitor other_tab(rig, astrid.returning());
  other_tab.tell(SetVacation{10});
  CHECK(astrid.ask<Vacation>(SetVacation{10}).left_ms == hours_ms(20 * 24));
  rig.pass(36h);
  for (Visitor* tab : {&other_tab, &astrid}) {
    const auto back = tab->ask<Vacation>(SetVacation{0});
    CHECK(back.left_ms == hours_ms(720 - 36));
    CHECK(!back.until_ms);
  }
  rig.pass(2h);
  CHECK(!look(game).clock->vacation_ms);
  astrid.ask<Vacation>(SetVacation{1});
  rig.pass(27h);
  CHECK(left(game) == hours_ms(19));
}

TEST_CASE_FIXTURE(Travellers, "an account has 30 days in a calendar year, and a guest none") {
  CHECK(bran.ask<Error>(SetVacation{1}).code == ErrorCode::account_required);
  for (const int days : {-1, 31})
    CHECK(astrid.ask<Error>(SetVacation{days}).key == "error.out_of_range");
  astrid.ask<Vacation>(SetVacation{30});
  rig.pass(36h);
  CHECK(astrid.ask<Error>(SetVacation{30}).key == "error.vacation_too_long");
  CHECK(astrid.ask<Vacation>(SetVacation{29}).until_ms == to_ms(Rig::first_day + 720h));
  rig.pass(720h);
  CHECK(astrid.ask<Error>(SetVacation{1}).key == "error.vacation_too_long");
  rig.pass(60 * 24h);
  CHECK(astrid.ask<Vacation>(SetVacation{}).left_ms == hours_ms(720));
  CHECK(astrid.ask<Vacation>(SetVacation{1}).left_ms == hours_ms(720 - 24));

  for (int more = 0; more < 9; ++more) astrid.ask<Vacation>(SetVacation{1});
  CHECK(astrid.ask<Error>(SetVacation{1}).code == ErrorCode::rate_limited);
  astrid.ask<Vacation>(SetVacation{0});
  astrid.ask<Ok>(DeleteAccount{"correct horse"});
  CHECK(rows("SELECT 1 FROM vacations") == 0);
}

TEST_CASE_FIXTURE(Travellers,
                  "a game that starts in a vacation waits, and a move does not end it") {
  astrid.ask<Vacation>(SetVacation{5});
  const std::string game = start(IncrementClock{hours_ms(24), hours_ms(6)});
  rig.pass(0s);
  bran.await<State>([](const State& state) { return state.clock->vacation_ms.has_value(); });
  rig.pass(48h);
  astrid.ask<Ok>(Move{game, 0, "d1-d2"});
  bran.ask<Ok>(Move{game, 1, "f4-f3"});
  rig.pass(48h);
  astrid.ask<Ok>(Move{game, 2, "d2-d3"});
  CHECK(left(game) == hours_ms(30));
  rig.pass(24h);
  CHECK(look(game).result.value().winner == "attackers");
}

TEST_CASE_FIXTURE(Travellers, "a flag that has fallen stays fallen, though nobody has seen it") {
  const std::string game = start_running(day_a_move);
  astrid.ask<Joined>(Join{game});
  SUBCASE("between ticks") {}
  SUBCASE("while a lagging move could still come") { astrid.lag = 500ms; }
  rig.now += 24h + 1ms;
  astrid.ask<Vacation>(SetVacation{5});
  rig.pass(1s);
  CHECK(look(game).result.value().reason == "timeout");
}

TEST_CASE_FIXTURE(Travellers, "after a crash half-way through her games, each hears of it once") {
  const std::string untold = start_running(day_a_move);
  rig.pass(1h);
  rig.pass(0s);
  server::VacationTable table(rig.store);
  const server::VacationTable::Wish wish{astrid_id, std::chrono::days(5), PlayTime(1h), 2024};
  rig.loop.await(table.book(wish));
  const std::string told = start(day_a_move);
  rig.pass(0s);
  bran.await<State>([](const State& state) { return state.clock->vacation_ms.has_value(); });
  REQUIRE(!look(untold).clock->vacation_ms);

  Rig restarted(scratch, rig.now + 24h);
  while (rows("SELECT 1 FROM vacations WHERE untold = 1") > 0) restarted.pass(0s);
  restarted.pass(100h);
  Visitor cara(restarted, "Cara");
  for (const std::string& game : {untold, told}) {
    const Duration away(look(cara, game).clock->vacation_ms.value().at("attackers"));
    CHECK(std::chrono::round<std::chrono::seconds>(away).count() == 20 * 3600);
  }
  CHECK(rows("SELECT 1 FROM events WHERE body LIKE '%vacationed%'") == 2);
}

TEST_CASE_FIXTURE(Travellers, "a vacation with no game is as far along after a restart") {
  astrid.ask<Vacation>(SetVacation{5});
  rig.pass(48h);
  Rig restarted(scratch, rig.now + 1min);
  Visitor again(restarted, astrid.returning());
  const std::int64_t until_ms = again.ask<Vacation>(SetVacation{}).until_ms.value();
  CHECK(std::abs(until_ms - to_ms(restarted.now + 72h)) < 10);
}

TEST_CASE_FIXTURE(Travellers, "a vacation begun on one node is ended on another") {
  if (!rig.store.database.is_shared()) return;
  const std::string game = start_running(day_a_move);
  astrid.ask<Vacation>(SetVacation{5});
  rig.pass(48h);
  Rig other(scratch, rig.now);
  Visitor there(other, astrid.returning());
  CHECK(std::abs(there.ask<Vacation>(SetVacation{0}).left_ms - hours_ms(720 - 48)) < 10);
  rig.pass(4h);
  CHECK(std::abs(left(game) - hours_ms(20)) < 10);
}

TEST_CASE_FIXTURE(Travellers, "a node that is late with a vacation cannot undo the return") {
  const std::string game = start_running(day_a_move);
  astrid.ask<Vacation>(SetVacation{5});
  astrid.ask<Vacation>(SetVacation{0});
  server::GameState state{game};
  for (const std::string& text : rig.loop.await(rig.store.log.read(game, 0)))
    REQUIRE(server::apply(state, stored::parse_log_entry(text).value()));
  const server::command::NoteVacation late{astrid_id, PlayTime(120h), 1};
  CHECK(server::decide(state, late, {}).value().empty());
}

/// One game of the month, with what its clocks should show, kept by the hour.
struct MonthLongGame {
  TimeControl control;
  int bank = 0;
  int gain = 0;
  bool keeps_unused = true;
  int thinking = 0;  // for each move, while not on vacation
  std::string id;
  std::array<int, 2> left{bank, bank};
  int thought = 0;
  int ply = 2;

  /// Whether the side to move is ready to.
  bool pass(int hours, std::array<bool, 2> is_away) {
    if (is_away.at(ply % 2)) return false;
    left.at(ply % 2) -= hours;
    thought += hours;
    return thought >= thinking;
  }
  void note_move() {
    int& time = left.at(ply++ % 2);
    time = gain + (keeps_unused ? time : 0);
    thought = 0;
  }
  [[nodiscard]] BySide<std::int64_t> remaining_ms() const {
    return {{"attackers", hours_ms(left[0])}, {"defenders", hours_ms(left[1])}};
  }
};

TEST_CASE_FIXTURE(Travellers, "a month of play with vacations keeps every clock right") {
  constexpr int step = 6;
  bran.ask<Account>(Register{"Bran", "correct horse"});
  const std::array players{&astrid, &bran};
  std::vector<MonthLongGame> games{
      {IncrementClock{hours_ms(156), hours_ms(10)}, 156, 10, true, 18},
      {IncrementClock{hours_ms(72), hours_ms(6), hours_ms(24)}, 72, 6, true, 6},
      {PerMoveClock{hours_ms(72)}, 72, 72, false, 66}};
  for (MonthLongGame& game : games) game.id = start_running(game.control);
  // By the hour: who asks for how many days. Two overlap, one is cut short and one is lengthened.
  const std::map<int, std::pair<int, int>> wishes{{54, {0, 7}},  {150, {1, 10}}, {282, {1, 0}},
                                                  {480, {0, 2}}, {504, {0, 4}},  {660, {1, 1}}};
  std::array<int, 2> away_until{};

  for (int hour = step; hour <= 30 * 24; hour += step) {
    rig.pass(step * 1h);
    for (MonthLongGame& game : games) {
      if (!game.pass(step, {hour <= away_until[0], hour <= away_until[1]})) continue;
      Visitor& mover = *players.at(game.ply % 2);
      mover.ask<Joined>(Join{game.id});
      const State state = mover.heard<State>().back();
      REQUIRE(!state.result);
      REQUIRE(state.clock->remaining_ms == game.remaining_ms());
      const auto& legal = state.legal.value();
      mover.ask<Ok>(Move{game.id, game.ply, legal.at(std::size_t{31} * game.ply % legal.size())});
      mover.ask<Ok>(Leave{game.id});
      game.note_move();
    }
    if (!wishes.contains(hour)) continue;
    const auto [who, days] = wishes.at(hour);
    players.at(who)->ask<Vacation>(SetVacation{days});
    away_until.at(who) = hour + 24 * days;
  }
  CHECK(astrid.ask<Vacation>(SetVacation{}).left_ms == hours_ms((30 - 7 - 5) * 24));
  CHECK(bran.ask<Vacation>(SetVacation{}).left_ms == hours_ms(720 - 132 - 24));

  // The logs alone give the same clocks.
  scratch.location.open(store::Access::write)->run_script("DELETE FROM vacations");
  Rig restarted(scratch, rig.now + 1h);
  Visitor cara(restarted, "Cara");
  for (const MonthLongGame& game : games) {
    CHECK(game.ply > 6);
    CHECK(look(cara, game.id).clock->remaining_ms == game.remaining_ms());
  }
}

}  // namespace
}  // namespace taflhall::testing
