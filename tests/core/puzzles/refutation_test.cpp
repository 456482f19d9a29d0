#include "core/puzzles/refutation.hpp"

#include <random>

#include "core/puzzles/shipped.hpp"
#include "tests/core/boards.hpp"
#include "tests/core/puzzles/minimax.hpp"

namespace taflhall::core::test {
namespace {

using RefutationKind = puzzles::Refutation::Kind;

void check_refutation(const puzzles::Puzzle& puzzle, int ply, Move wrong) {
  CAPTURE(puzzle.id);
  CAPTURE(to_text(wrong));
  const auto [kind, line] = refute(puzzle, ply, wrong);
  Game game = puzzle.game_at(ply);
  game.play(wrong);
  const Position before = game.position();
  CHECK(line.empty() == game.outcome().has_value());
  for (const Move move : line) play_all(game, to_text(move));
  const bool is_lost = game.outcome() && game.outcome()->winner == opponent(puzzle.solver());
  CHECK(is_lost == (kind == RefutationKind::loses));
  if (is_lost) return;
  REQUIRE(puzzle.goal != puzzles::Goal::save);
  CHECK((kind == RefutationKind::lets_off) == (puzzle.goal == puzzles::Goal::win));
  const int left = puzzle.moves() - ply / 2 - 1;
  if (!line.empty() && left <= 2)
    CHECK(!Minimax::of(puzzle).forces_after(before, line.front(), left));
}

TEST_CASE("a wrong move is answered with a line that shows why it fails") {
  std::mt19937 random(3);
  for (const std::string_view variant : puzzles::shipped_variants) {
    const auto all = puzzles::shipped(variant);
    for (int sample = 0; sample < 20; ++sample) {
      const puzzles::Puzzle& puzzle = all[random() % all.size()];
      const int ply = 2 * static_cast<int>(random() % puzzle.moves());
      const MoveList moves = puzzle.game_at(ply).legal_moves();
      const Move move = moves[random() % moves.size()];
      if (!puzzle.accepts(ply, move)) check_refutation(puzzle, ply, move);
    }
  }
}

TEST_CASE("a refutation with no budget is still a legal reply") {
  const puzzles::Puzzle& puzzle = puzzles::shipped("hnefatafl").front();
  Game game = puzzle.game_at(0);
  const MoveList moves = game.legal_moves();
  const Move wrong = puzzle.accepts(0, moves.front()) ? moves.back() : moves.front();
  game.play(wrong);
  const auto line = refute(puzzle, 0, wrong, {0}).line;
  REQUIRE(line.size() == 1);
  CHECK(refusal(game.rules(), game.position(), to_text(line.front())) == "legal");
}

}  // namespace
}  // namespace taflhall::core::test
