#include "core/puzzles/shipped.hpp"

#include <random>
#include <set>

#include "core/puzzles/identity.hpp"
#include "core/puzzles/line.hpp"
#include "tests/core/boards.hpp"
#include "tests/core/puzzles/minimax.hpp"

namespace taflhall::core::test {
namespace {

using puzzles::Goal;
using puzzles::Puzzle;

std::vector<Position> mirror_images_of(const Position& position) {
  const int last = position.board.size() - 1;
  std::vector<Position> images{position};
  while (images.size() < 8) {
    // Two reflections in turn go through all eight.
    const Board& board = images.back().board;
    Position image = position;
    image.board = Board(board.size());
    for (const Side side : both_sides) {
      board.pieces(side).for_each([&](Square at) {
        image.board.put(*board.at(at), images.size() % 2 == 0 ? square_at(last - at.file, at.rank)
                                                              : square_at(at.rank, at.file));
      });
    }
    images.push_back(image);
  }
  return images;
}

TEST_CASE("each variant ships enough puzzles, of every goal and length, for both sides") {
  for (const std::string_view variant : puzzles::shipped_variants) {
    CAPTURE(variant);
    const auto all = puzzles::shipped(variant);
    CHECK(all.size() >= (find_preset(variant)->profile().size() > 7 ? 300 : 150));
    std::set<std::pair<Goal, Side>> goals;
    std::set<int> lengths;
    for (const Puzzle& puzzle : all) {
      goals.emplace(puzzle.goal, puzzle.solver());
      lengths.insert(puzzle.moves());
    }
    CHECK(goals.size() == 6);
    CHECK(lengths == std::set{1, 2, 3, 4, 5});
    CHECK(std::ranges::is_sorted(all, {}, &Puzzle::id));
  }
  CHECK(puzzles::shipped("tablut").empty());
}

TEST_CASE("every shipped puzzle replays from a legal set-up to the end that its goal promises") {
  for (const std::string_view variant : puzzles::shipped_variants) {
    for (const Puzzle& puzzle : puzzles::shipped(variant)) {
      CAPTURE(puzzle.id);
      REQUIRE(fault_of(puzzle.rules->check_setup(puzzle.position)).empty());
      Game game(find_preset(variant), puzzle.position);
      for (const Move move : puzzle.solution) {
        REQUIRE((game.position().turn == puzzle.solver()) == (game.ply() % 2 == 0));
        play_all(game, to_text(move));
      }
      REQUIRE(game.outcome().has_value() == (puzzle.goal == Goal::win));
      if (puzzle.goal == Goal::win) CHECK(game.outcome()->winner == puzzle.solver());
      if (puzzle.goal == Goal::gain) {
        CHECK(Minimax::lead(game.position(), puzzle.solver()) >
              Minimax::lead(puzzle.position, puzzle.solver()));
      }
      CHECK(std::clamp(puzzle.difficulty, 600, 3000) == puzzle.difficulty);
    }
  }
}

TEST_CASE("no two shipped puzzles are mirror images, and every image has the puzzle's id") {
  for (const std::string_view variant : puzzles::shipped_variants) {
    std::set<std::uint64_t> seen;
    for (const Puzzle& puzzle : puzzles::shipped(variant)) {
      CAPTURE(puzzle.id);
      for (const Position& image : mirror_images_of(puzzle.position)) {
        CHECK(!seen.contains(image.key()));
        CHECK(puzzles::id_of(puzzle.rules->profile(), image) == puzzle.id);
      }
      seen.insert(puzzle.position.key());
    }
  }
}

TEST_CASE("plain minimax finds that just the accepted moves work, in a sample of the puzzles") {
  std::mt19937 random(21);
  for (const std::string_view variant : puzzles::shipped_variants) {
    const auto all = puzzles::shipped(variant);
    for (int sample = 0; sample < 15; ++sample) {
      const Puzzle& puzzle = all[random() % all.size()];
      // Further from the end it would take minutes. `./run mine VARIANT --check` goes all the way.
      const int steps = puzzle.position.board.size() > 7 ? 2 : 3;
      for (int step = std::max(0, puzzle.moves() - steps); step < puzzle.moves(); ++step) {
        CAPTURE(puzzle.id);
        CAPTURE(step);
        std::vector<Move> accepted;
        for (const Move move : puzzle.game_at(2 * step).legal_moves()) {
          if (puzzle.accepts(2 * step, move)) accepted.push_back(move);
        }
        CHECK(moves_that_work(puzzle, 2 * step) == accepted);
      }
    }
  }
}

TEST_CASE("a puzzle's line is read back whole, and a damaged one is refused") {
  const SharedRules rules = find_preset("brandubh");
  const std::string start = "abc /7/2t4/7/K6/7/4t2/7/ defenders 0 0 ";
  const std::string line = start + "win 600 escape a4-a1";
  CHECK(puzzles::to_line(puzzles::parse_line(rules, line).value()) == line);
  for (const char* rest : {"", "win 600 escape", "lose 600 escape a4-a1", "win hard escape a4-a1",
                           "win 600 luck a4-a1", "win 600 , a4-a1", "win 600 escape a4-b5",
                           "win 600 escape a4-a3 c2-c3", "win 600 escape a4-a1 c2-c3 a1-a2"}) {
    CAPTURE(rest);
    CHECK(!puzzles::parse_line(rules, start + rest));
  }
  CHECK(!puzzles::parse_line(rules, "abc /7/2t4/7/T6/7/4t2/7/ defenders 0 0 win 600 escape a4-a3"));
}

TEST_CASE("any winning last move is accepted, and no other") {
  const Puzzle puzzle =
      puzzles::parse_line(find_preset("brandubh"),
                          "abc /7/2t4/7/K6/7/4t2/7/ defenders 0 0 win 600 escape a4-a1")
          .value();
  CHECK(puzzle.accepts(0, move_of("a4-a1")));
  CHECK(puzzle.accepts(0, move_of("a4-a7")));
  for (const char* wrong : {"a4-a2", "a4-g7", "c2-c1", "s19-s1", "a1"})
    CHECK(!puzzle.accepts(0, move_of(wrong)));
  CHECK(!puzzle.accepts(2, move_of("a4-a1")));
}

}  // namespace
}  // namespace taflhall::core::test
