#include "core/puzzles/shipped.hpp"
#include "server/puzzles/choosing.hpp"
#include "tests/server/rig.hpp"

namespace taflhall::testing {
namespace {

using namespace std::chrono_literals;
using namespace protocol;
using ShippedPuzzle = core::puzzles::Puzzle;

/// The shipped puzzles change, so each test finds one of the kind that it needs.
const ShippedPuzzle& shipped_where(const std::function<bool(const ShippedPuzzle&)>& fits) {
  const ShippedPuzzle* found = nullptr;
  for (const std::string_view variant : core::puzzles::shipped_variants) {
    for (const ShippedPuzzle& puzzle : core::puzzles::shipped(variant)) {
      if (found == nullptr && fits(puzzle)) found = &puzzle;
    }
  }
  REQUIRE(found != nullptr);
  return *found;
}

PuzzleMove first_moves(const ShippedPuzzle& puzzle, std::size_t count) {
  PuzzleMove request{puzzle.id};
  for (const core::Move move : std::span(puzzle.solution).first(count))
    request.moves.push_back(core::to_text(move));
  return request;
}

PuzzleMove whole_solution(const ShippedPuzzle& puzzle) {
  return first_moves(puzzle, puzzle.solution.size());
}

/// A legal move that is not the solution's, after `ply` of its moves.
std::optional<PuzzleMove> other_move(const ShippedPuzzle& puzzle, int ply, bool wins) {
  const core::Game game = puzzle.game_at(ply);
  for (const core::Move move : game.legal_moves()) {
    const auto outcome = game.outcome_after(move);
    const bool fits = wins ? outcome && outcome->winner == puzzle.solver() : !outcome;
    if (move == puzzle.solution[ply] || !fits) continue;
    PuzzleMove request = first_moves(puzzle, ply);
    request.moves.push_back(core::to_text(move));
    return request;
  }
  return std::nullopt;
}

struct Solving {
  std::int64_t count(const char* statement) {
    return rig.loop.await(rig.store.database.read(
        [statement](store::Sql& sql) { return sql.query(statement, {}).at(0).integer(0); }));
  }
  PuzzleRating rating_of_puzzle() { return astrid.ask<PuzzleState>(GetPuzzle{puzzle.id}).rating; }
  /// Gives up some puzzles other than the fixture's.
  void warm_up(Visitor& solver, std::int64_t puzzles) {
    for (int n = 0; n < puzzles; ++n) {
      const auto next = solver.ask<PuzzleState>(NextPuzzle{variant, std::nullopt, puzzle.id});
      solver.ask<PuzzleState>(GiveUpPuzzle{next.puzzle});
    }
  }

  ScratchStore scratch;
  Rig rig{scratch};
  Visitor astrid{rig, "Astrid"};
  const ShippedPuzzle& puzzle = shipped_where([](const ShippedPuzzle& candidate) {
    return candidate.goal == core::puzzles::Goal::win && candidate.moves() == 2 &&
           other_move(candidate, 0, false) && other_move(candidate, 2, false);
  });
  std::string variant = puzzle.rules->profile().id;
};

TEST_CASE_FIXTURE(Solving, "a puzzle is answered move by move, and only its first try is rated") {
  const auto start = astrid.ask<PuzzleState>(GetPuzzle{puzzle.id});
  CHECK(start.history.empty());
  CHECK(start.length == 2);
  CHECK(start.description.id == variant);
  CHECK(start.rating.rating == puzzle.difficulty);
  CHECK(start.legal.size() == puzzle.game_at(0).legal_moves().size());

  const auto half_way = astrid.ask<PuzzleState>(first_moves(puzzle, 1));
  CHECK(half_way.progress == PuzzleProgress::right);
  CHECK(half_way.history.at(1).move == core::to_text(puzzle.solution[1]));
  CHECK_FALSE(half_way.first_try);

  const auto solved = astrid.ask<PuzzleState>(whole_solution(puzzle));
  CHECK(solved.progress == PuzzleProgress::solved);
  CHECK(solved.ending.value().result.winner == start.side);
  CHECK(solved.legal.empty());
  CHECK(solved.first_try.value().fresh);
  CHECK(solved.first_try->change > 0);
  CHECK(solved.solver.rating == 1500 + solved.first_try->change);

  const auto again = astrid.ask<PuzzleState>(GiveUpPuzzle{puzzle.id});
  CHECK(again.first_try.value().solved);
  CHECK_FALSE(again.first_try->fresh);
  CHECK(again.solver.rating == solved.solver.rating);
}

TEST_CASE_FIXTURE(Solving, "any winning last move solves a puzzle") {
  const auto other_win = [](const ShippedPuzzle& candidate) {
    return other_move(candidate, static_cast<int>(candidate.solution.size()) - 1, true);
  };
  const ShippedPuzzle& forked = shipped_where([&](const ShippedPuzzle& candidate) {
    return candidate.goal == core::puzzles::Goal::win && other_win(candidate);
  });
  const PuzzleMove request = other_win(forked).value();
  const auto solved = astrid.ask<PuzzleState>(request);
  CHECK(solved.progress == PuzzleProgress::solved);
  CHECK(solved.history.back().move == request.moves.back());
}

TEST_CASE_FIXTURE(Solving, "a wrong move is refuted and rated, and can be mended unrated") {
  const PuzzleMove mistake = other_move(puzzle, 2, false).value();
  const auto wrong = astrid.ask<PuzzleState>(mistake);
  CHECK(wrong.progress == PuzzleProgress::wrong);
  CHECK(wrong.history.size() == 2);
  CHECK_FALSE(wrong.legal.empty());
  CHECK(wrong.refutation.value().line.at(0).move == mistake.moves.back());
  CHECK(wrong.refutation->line.at(1).side != wrong.side);
  CHECK(wrong.refutation->kind);
  CHECK(wrong.first_try.value().change < 0);

  const auto mended = astrid.ask<PuzzleState>(whole_solution(puzzle));
  CHECK(mended.progress == PuzzleProgress::solved);
  CHECK_FALSE(mended.first_try.value().solved);
  CHECK(mended.solver.rating == wrong.solver.rating);
}

TEST_CASE_FIXTURE(Solving, "past its quota of work, an address is told only that a move is wrong") {
  rig.services.settings.work_by_address = 0ms;
  const PuzzleMove mistake = other_move(puzzle, 0, false).value();
  CHECK(astrid.ask<PuzzleState>(mistake).refutation.value().line.size() > 1);
  const auto wrong = Visitor(rig, "Bran").ask<PuzzleState>(mistake);
  CHECK(wrong.refutation.value().line.size() == 1);
  CHECK(wrong.first_try.value().fresh);
}

TEST_CASE_FIXTURE(Solving, "giving up shows the solution, and counts as a failure") {
  const auto shown = astrid.ask<PuzzleState>(GiveUpPuzzle{puzzle.id});
  CHECK(shown.progress == PuzzleProgress::shown);
  CHECK(shown.history.size() == puzzle.solution.size());
  CHECK(shown.solver.rating < 1500);
}

TEST_CASE_FIXTURE(Solving, "a request that makes no sense costs nothing, but no guess is free") {
  const auto code_for = [&](const Request& request) { return astrid.ask<Error>(request).code; };
  CHECK(code_for(GetPuzzle{"nonesuch"}) == ErrorCode::no_such_puzzle);
  CHECK(code_for(GiveUpPuzzle{std::string("a\0b", 3)}) == ErrorCode::no_such_puzzle);
  CHECK(code_for(NextPuzzle{"chess"}) == ErrorCode::unknown_variant);
  CHECK(code_for(NextPuzzle{variant, "nonesuch"}) == ErrorCode::no_such_puzzle);
  CHECK(code_for(DailyPuzzle{"magpie"}) == ErrorCode::no_such_puzzle);
  CHECK(code_for(PuzzleMove{puzzle.id, {"castle"}}) == ErrorCode::illegal_move);
  CHECK(code_for(PuzzleMove{puzzle.id, {"b2-c3"}}) == ErrorCode::illegal_move);
  CHECK(code_for(first_moves(puzzle, 0)) == ErrorCode::bad_request);
  CHECK(code_for(first_moves(puzzle, 2)) == ErrorCode::bad_request);
  PuzzleMove line = whole_solution(puzzle);
  line.moves[1] = "b2-c3";
  CHECK(code_for(line) == ErrorCode::bad_request);
  CHECK(count("SELECT count(*) FROM puzzle_tries") == 0);

  line.moves[0] = other_move(puzzle, 0, false).value().moves[0];
  CHECK(astrid.ask<PuzzleState>(line).first_try.value().change < 0);
}

TEST_CASE_FIXTURE(Solving, "of two tabs and two nodes at once, one try is rated") {
  astrid.ask<Account>(Register{"Astrid", "long enough"});
  Rig other(scratch);
  Visitor tab(rig, astrid.returning());
  Visitor far_tab(other, astrid.returning());
  tab.tell(GiveUpPuzzle{puzzle.id});
  far_tab.tell(GiveUpPuzzle{puzzle.id});
  astrid.tell(whole_solution(puzzle));
  const auto any = [](const PuzzleState& /*state*/) { return true; };
  int fresh = 0;
  for (Visitor* visitor : {&far_tab, &tab, &astrid})
    fresh += visitor->await<PuzzleState>(any).first_try.value().fresh ? 1 : 0;
  CHECK(fresh == 1);
  const auto after = tab.ask<PuzzleState>(GetPuzzle{puzzle.id});
  CHECK(after.solver.tries == 1);
  CHECK(after.rating.tries == 1);
}

TEST_CASE_FIXTURE(Solving, "the first puzzle is easy, and later ones are near a settled rating") {
  auto next = astrid.ask<PuzzleState>(NextPuzzle{variant});
  CHECK(next.rating.rating < 1100);
  // Someone who solves all of one or two moves, and no others.
  for (int n = 0; n < 60 && next.solver.provisional; ++n) {
    const auto& set = shipped_where([&](const auto& one) { return one.id == next.puzzle; });
    astrid.ask<PuzzleState>(set.moves() <= 2 ? Request(whole_solution(set))
                                             : Request(GiveUpPuzzle{set.id}));
    next = astrid.ask<PuzzleState>(NextPuzzle{variant});
  }
  CHECK_FALSE(next.solver.provisional);
  CHECK(std::abs(next.rating.rating - next.solver.rating) < 150);
}

TEST_CASE_FIXTURE(Solving, "the next puzzle of a theme is new while any is") {
  const auto shipped = core::puzzles::shipped(variant);
  const auto sets = astrid.ask<PuzzleSets>(GetPuzzles{}).sets;
  const PuzzleSet& set = *std::ranges::find(sets, variant, &PuzzleSet::variant);
  CHECK(set.puzzles == std::ssize(shipped));
  const auto rarest =
      *std::ranges::min_element(set.themes, {}, [](const auto& theme) { return theme.second; });
  for (int n = 0; n < rarest.second; ++n) {
    const auto next = astrid.ask<PuzzleState>(NextPuzzle{variant, rarest.first});
    CHECK(std::ranges::count(next.themes, rarest.first) == 1);
    CHECK_FALSE(next.first_try);
    astrid.ask<PuzzleState>(GiveUpPuzzle{next.puzzle});
  }
  CHECK(astrid.ask<PuzzleState>(NextPuzzle{variant, rarest.first}).first_try);
}

TEST_CASE_FIXTURE(Solving, "the puzzle of the day is the same on each node until midnight") {
  const auto today = astrid.ask<PuzzleState>(DailyPuzzle{});
  CHECK(today.date == "2024-10-04");
  Rig other(scratch, rig.now + 24h - 1s);
  Visitor bran(other, "Bran");
  CHECK(bran.ask<PuzzleState>(DailyPuzzle{}).puzzle == today.puzzle);
  other.pass(1s);
  CHECK(bran.ask<PuzzleState>(DailyPuzzle{}).puzzle != today.puzzle);
}

TEST_CASE_FIXTURE(Solving,
                  "new guests and bots leave a puzzle's rating, and an address moves it little") {
  Visitor(rig, "Passer").ask<PuzzleState>(whole_solution(puzzle));
  Visitor bot(rig, Hello{.name = "Huginn", .bot = true});
  warm_up(bot, server::Puzzles::tries_to_be_trusted);
  bot.ask<PuzzleState>(whole_solution(puzzle));
  CHECK(rating_of_puzzle().rating == puzzle.difficulty);

  const auto solve_as_regular = [&] {
    Visitor regular(rig, "Regular");
    warm_up(regular, server::Puzzles::tries_to_be_trusted);
    regular.ask<PuzzleState>(whole_solution(puzzle));
  };
  constexpr int allowed = server::Puzzles::ratings_by_address.burst;
  for (int n = 0; n <= allowed; ++n) solve_as_regular();
  CHECK(rating_of_puzzle().tries == allowed);
  CHECK(rating_of_puzzle().rating < puzzle.difficulty);
  rig.address = "elsewhere";
  solve_as_regular();
  CHECK(rating_of_puzzle().solved == allowed + 1);
}

TEST_CASE_FIXTURE(Solving, "a guest's rating goes with them to an account, and is erased with it") {
  const auto solved = astrid.ask<PuzzleState>(whole_solution(puzzle));
  astrid.ask<Account>(Register{"Astrid", "long enough"});
  const auto profile = Visitor(rig, "Bran").ask<Profile>(GetProfile{"Astrid"});
  REQUIRE(profile.puzzle_ratings.value().size() == 1);
  CHECK(profile.puzzle_ratings->front().rating == solved.solver.rating);
  CHECK(profile.puzzle_ratings->front().history.value().size() == 1);

  // As far as a node gets before her connection is closed.
  rig.loop.await(server::AccountTable(rig.store).close(astrid.id()));
  const auto& another = shipped_where([&](const auto& other) { return other.id != puzzle.id; });
  CHECK_FALSE(astrid.ask<PuzzleState>(GiveUpPuzzle{another.id}).first_try);
  for (int n = 0; n < 20 && count("SELECT count(*) FROM departures") > 0; ++n) rig.pass(3s);
  CHECK(count("SELECT count(*) FROM puzzle_tries") == 0);
  CHECK(count("SELECT count(*) FROM solver_ratings") == 0);
}

}  // namespace
}  // namespace taflhall::testing
