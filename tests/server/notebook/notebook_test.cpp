#include "server/disk_format/json.hpp"
#include "server/notebook/notebook_tables.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using PlannedLines = server::Plan::Lines;

/// A correspondence game in which Astrid is to move.
struct Corresponding : Table {
  explicit Corresponding(const char* variant = "hnefatafl", const char* side = "attackers")
      : Table({.variant = variant, .side = side, .clock = PerMoveClock{86'400'000}}) {}

  PlanMoves planning(PlannedLines lines) const {
    return {game, state().ply, state().epoch, std::move(lines)};
  }
  PlannedLines lines_of(Visitor& player) { return player.ask<Notebook>(GetNotebook{game}).lines; }

  static std::int64_t count(Rig& node, const char* statement) {
    return node.loop.await(node.store.database.read(
        [statement](store::Sql& sql) { return sql.query(statement, {}).at(0).integer(0); }));
  }
  static bool has_unread_feed(Rig& node) {
    return count(node,
                 "SELECT count(*) FROM feed WHERE number > "
                 "(SELECT number FROM feed_cursors WHERE consumer = 'conditional_moves')") > 0;
  }
  static void read_feed(Rig& node) {
    for (int n = 0; n < 100 && has_unread_feed(node); ++n) node.pass(3s);
    REQUIRE(!has_unread_feed(node));
  }
  std::int64_t stored_plans() { return count(rig, "SELECT count(*) FROM plans"); }

  State seen_from(Rig& node) {
    Visitor watcher(node, "Watcher");
    watcher.ask<Joined>(Watch{game});
    return watcher.heard<State>().back();
  }
  /// Once the plans have done all that they will.
  std::string moves_on(Rig& node) {
    read_feed(node);
    const State seen = seen_from(node);
    std::string moves;
    for (const PlayedMove& played : seen.history.value())
      moves += (moves.empty() ? "" : " ") + played.move;
    return moves;
  }
  std::string bran_id() const { return state().players.at("defenders").value().id; }
};

TEST_CASE_FIXTURE(Corresponding, "notes are a player's own, and outlast the game") {
  const std::string text = "Watch f3.\n<b>þ</b> '";
  CHECK(astrid.ask<Notebook>(WriteNotes{game, text, 0}).revision == 1);
  CHECK(bran.ask<Notebook>(GetNotebook{game}).notes.empty());
  Visitor cara(rig, "Cara");
  CHECK(cara.ask<Error>(GetNotebook{game}).code == ErrorCode::not_a_player);
  CHECK(cara.ask<Error>(WriteNotes{game, "x"}).code == ErrorCode::not_a_player);
  CHECK(cara.ask<Error>(GetNotebook{std::string(1, '\0')}).code == ErrorCode::no_such_game);

  astrid.ask<Ok>(Resign{game});
  Rig restarted(scratch);
  Visitor back(restarted, astrid.returning());
  CHECK(back.ask<Notebook>(GetNotebook{game}).notes == text);
  CHECK(back.ask<Notebook>(WriteNotes{game, "", 1}).notes.empty());
}

TEST_CASE_FIXTURE(Corresponding, "notes are bounded, and not overwritten unseen") {
  astrid.ask<Notebook>(WriteNotes{game, "one", 0});
  CHECK(astrid.ask<Notebook>(WriteNotes{game, "one", 0}).revision == 1);
  CHECK(astrid.ask<Error>(WriteNotes{game, "two", 0}).code == ErrorCode::stale_notes);
  std::string longest;
  for (int n = 0; n < server::Notebooks::max_notes_length; ++n) longest += "þ";
  CHECK(astrid.ask<Notebook>(WriteNotes{game, longest, 1}).revision == 2);
  CHECK(astrid.ask<Error>(WriteNotes{game, longest + "x"}).key == "error.notes_too_long");
  CHECK(astrid.ask<Error>(WriteNotes{game, std::string(1, '\0')}).key == "error.notes_not_text");

  const std::string untimed = astrid.ask<Joined>(Create{"tablut"}).game;
  CHECK(astrid.ask<Error>(WriteNotes{untimed, "x"}).key == "error.notebook_needs_correspondence");
}

TEST_CASE_FIXTURE(Corresponding, "a plan is checked when it is stored") {
  const auto refused = [&](PlannedLines lines) {
    return bran.ask<Error>(planning(std::move(lines))).key;
  };
  const server::Plan::Line line{"d1-d3", "f4-f3"};
  CHECK(refused({{"d1-d3", "f4-g5"}}) == "error.illegal_move_in_line");
  CHECK(refused({{"d1-d3", "?"}}) == "error.illegal_move_in_line");
  CHECK(refused(PlannedLines(1, {"d1-d3"})) == "error.plan_without_answer");
  CHECK(refused(PlannedLines(1)) == "error.plan_without_answer");
  CHECK(refused({line, {"d1-d3", "f4-g4"}}) == "error.plan_has_two_answers");
  CHECK(refused(PlannedLines(33, line)) == "error.plan_too_large");
  CHECK(refused({server::Plan::Line(21, "d1-d3")}) == "error.plan_too_large");
  CHECK(astrid.ask<Error>(planning({line})).key == "error.plan_on_own_turn");
  CHECK(bran.ask<Error>(PlanMoves{game, 1, 0, {line}}).code == ErrorCode::stale_ply);
  CHECK(bran.ask<Error>(PlanMoves{game, 0, 1, {line}}).code == ErrorCode::stale_ply);
  CHECK(stored_plans() == 0);

  // So many are checked on another thread.
  CHECK(bran.ask<Notebook>(planning(PlannedLines(32, line))).lines == PlannedLines{line});
  CHECK(lines_of(astrid).empty());
  CHECK(bran.ask<Notebook>(planning({})).lines.empty());
  CHECK(stored_plans() == 0);
}

TEST_CASE_FIXTURE(Corresponding, "a line in one's own game counts repetition from its start") {
  play({"d1-d3", "f4-f3", "d3-d1", "f3-f4"});
  const server::Plan::Line round{"d1-d3", "f4-f3", "d3-d1", "f3-f4"};
  Analyse tried{.variant = "hnefatafl", .moves = round, .evaluate = false};
  CHECK(!bran.ask<Analysis>(tried).result);
  tried.moves->insert(tried.moves->end(), round.begin(), round.end());
  CHECK(bran.ask<Analysis>(tried).result.value().reason == "repetition");

  server::Plan::Line past_the_end = round;
  past_the_end.insert(past_the_end.end(), {"e1-e2", "f4-g4"});
  CHECK(bran.ask<Error>(planning({past_the_end})).code == ErrorCode::illegal_move);
}

TEST_CASE_FIXTURE(Corresponding, "a plan follows the branch that is played, and lapses off it") {
  bran.ask<Notebook>(planning({{"e1-e2", "f4-g4"},
                               {"d1-d3", "f4-f3", "d3-d2", "f3-f4"},
                               {"d1-d3", "f4-f3", "d3-c3", "f3-g3"}}));
  play({"d1-d3"});
  CHECK(moves_on(rig) == "d1-d3 f4-f3");
  CHECK(lines_of(bran).size() == 2);
  SUBCASE("on") {
    play({"d3-c3"});
    CHECK(moves_on(rig) == "d1-d3 f4-f3 d3-c3 f3-g3");
  }
  SUBCASE("another move") {
    play({"e1-e2"});
    CHECK(moves_on(rig) == "d1-d3 f4-f3 e1-e2");
  }
  SUBCASE("a takeback") {
    astrid.ask<Ok>(Offer{game, Proposal::takeback});
    bran.ask<Ok>(Accept{game, Proposal::takeback});
    CHECK(lines_of(bran).empty());
    play({"d1-d3"});
    CHECK(moves_on(rig) == "d1-d3");
  }
  SUBCASE("the end") {
    astrid.ask<Ok>(Resign{game});
    read_feed(rig);
  }
  CHECK(lines_of(bran).empty());
  CHECK(stored_plans() == 0);
}

TEST_CASE_FIXTURE(Corresponding, "two plans answer each other on a node that has just started") {
  bran.ask<Notebook>(planning({{"d1-d3", "f4-f3", "d3-c3", "f3-g3", "c3-b3", "g3-h3"}}));
  play({"d1-d3"});
  astrid.ask<Notebook>(planning({{"f4-f3", "d3-c3", "f3-g3", "c3-b3"}}));
  Rig restarted(scratch);
  CHECK(moves_on(restarted) == "d1-d3 f4-f3 d3-c3 f3-g3 c3-b3 g3-h3");

  // As after a node that played them, and died before it could move the cursor.
  const std::int64_t seq = seen_from(restarted).seq;
  const server::Plan again{game, bran_id(), 0, 0, {{"d1-d3", "f4-f3", "d3-c3", "f3-g3"}}};
  restarted.loop.await(restarted.store.database.write([&](store::Sql& sql) {
    server::notebook_tables::put_plan(sql, again);
    store::Feed::write(sql, {0, store::Feed::Kind::moved, game, 3});
  }));
  read_feed(restarted);
  CHECK(seen_from(restarted).seq == seq);
}

TEST_CASE("a plan makes both of the moves that silver has in a row") {
  Corresponding table("fidchell", "gold");
  // Any game will do, as far as silver's last placement and first move.
  Analyse line{.variant = "fidchell", .moves = std::vector<std::string>(), .evaluate = false};
  table.rig.services.settings.has_quotas = false;
  while (line.moves->empty() || line.moves->back().find('-') == std::string::npos) {
    const auto legal = table.astrid.ask<Analysis>(line).legal;
    line.moves->push_back(legal.at(0));
  }
  const std::vector<std::string> moves = *line.moves;
  const auto last_three = moves.end() - 3;
  for (auto move = moves.begin(); move != last_three; ++move) table.play({move->c_str()});
  table.bran.ask<Notebook>(table.planning({server::Plan::Line(last_three, moves.end())}));
  table.play({last_three->c_str()});
  table.read_feed(table.rig);
  CHECK(table.state().ply == std::ssize(moves));
  CHECK(table.state().turn == "gold");
}

TEST_CASE_FIXTURE(Corresponding, "a plan that comes just behind the opponent's move is refused") {
  const PlanMoves plan = planning({{"d1-d3", "f4-f3"}});
  astrid.tell(Move{game, 0, "d1-d3"});
  CHECK(bran.ask<Error>(plan).code == ErrorCode::stale_ply);
  CHECK(moves_on(rig) == "d1-d3");
  CHECK(stored_plans() == 0);
}

TEST_CASE_FIXTURE(Corresponding, "a plan is refused if the move lands after it was checked") {
  // Behind the room's back, so that only the plan's own transaction can find out.
  store::GameLog::Append moved{.game = game, .expected_seq = state().seq};
  moved.events = {stored::to_json(stored::LogEntry{1, stored::Moved{"d1-d3"}, 1})};
  rig.loop.await(rig.store.log.append(moved));
  bran.ask<Error>(planning({{"d1-d3", "f4-f3"}}));
  CHECK(stored_plans() == 0);
}

TEST_CASE_FIXTURE(Corresponding, "no flag falls between a move and its planned answer") {
  std::string opening;
  SUBCASE("a first move") {}
  SUBCASE("with the clocks running") {
    play({"h1-h2", "h6-h7"});
    opening = "h1-h2 h6-h7 ";
  }
  read_feed(rig);
  bran.ask<Notebook>(planning({{"d1-d3", "f4-f3"}}));
  play({"d1-d3"});
  rig.now += 25h;
  CHECK(astrid.ask<Error>(Watch{game}).code == ErrorCode::unavailable);
  CHECK(moves_on(rig) == opening + "d1-d3 f4-f3");
  CHECK(!state().result);

  play({"d3-d2"});
  read_feed(rig);
  rig.now += 25h;
  CHECK(seen_from(rig).result.value().reason == "timeout");
}

TEST_CASE_FIXTURE(Corresponding, "no plan is played for a player who has gone") {
  const std::string id = bran.ask<Account>(Register{"Bran", "long enough"}).player.id;
  bran.ask<Notebook>(WriteNotes{game, "mine"});
  bran.ask<Notebook>(planning({{"d1-d3", "f4-f3"}}));
  play({"d1-d3"});
  SUBCASE("banned") {
    rig.loop.await(rig.store.database.write(
        [&](store::Sql& sql) { server::AccountTable::set_banned(sql, id, true); }));
    CHECK(bran.ask<Error>(WriteNotes{game, "more"}).code == ErrorCode::banned);
  }
  SUBCASE("closed") {
    rig.loop.await(server::AccountTable(rig.store).close(id));
    CHECK(bran.ask<Error>(WriteNotes{game, "more"}).code == ErrorCode::bad_token);
    CHECK(count(rig, "SELECT count(*) FROM notes") == 0);
  }
  CHECK(moves_on(rig) == "d1-d3");
  CHECK(stored_plans() == 0);
}

TEST_CASE_FIXTURE(Corresponding, "a card says whose move it is, until when, and what is offered") {
  const auto card_of = [](Visitor& player) { return player.ask<Games>(GetGames{}).games.at(0); };
  play({"d1-d3", "f4-f3"});
  const Time moved = rig.now;
  rig.pass(5h);
  rig.wall_ahead = 1h;
  bran.ask<Ok>(Offer{game, Proposal::draw});
  CHECK(card_of(astrid).your_move == true);
  CHECK(card_of(bran).your_move == false);
  CHECK(card_of(bran).due_ms == to_ms(moved + 25h));
  CHECK(card_of(astrid).offers.value().at("draw") == "defenders");
  astrid.ask<Account>(Register{"Astrid", "long enough"});
  astrid.ask<protocol::Vacation>(SetVacation{2});
  CHECK(card_of(bran).on_vacation.value().at(0) == "attackers");
  CHECK(card_of(bran).due_ms == to_ms(moved + 25h + 48h));

  astrid.ask<Joined>(Create{"tablut", "attackers"});
  CHECK(card_of(astrid).your_move == false);
  CHECK(!card_of(astrid).due_ms);
}

}  // namespace
}  // namespace taflhall::testing
