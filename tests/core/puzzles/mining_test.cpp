#include "core/puzzles/mining.hpp"

#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

/// The king has one way to an edge, where he threatens two corners. He wanders off instead.
Game game_with_a_missed_win(const char* variant) {
  Game game = game_from(variant, "defenders", R"(
    . . t . . . . . t . .
    . t . . . . . . . t .
    . . . . . . . . . . t
    . . . . . . . . . . .
    . . t t . . . . . . .
    . . . K t . . . . . .
    . t t t . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . t
    . t . . . . . . . t .
    . . t . . . . . t . .)");
  play_all(game, "d6-c6 b5-b6");
  return game;
}

TEST_CASE("a win that was missed in a game is mined, with its themes") {
  const auto found = puzzles::mine(game_with_a_missed_win("hnefatafl"));
  const auto win = std::ranges::find(found, puzzles::Goal::win, &puzzles::Puzzle::goal);
  REQUIRE(win != found.end());
  CHECK(win->moves() == 2);
  CHECK(to_text(win->solution.front()) == "d6-a6");
  CHECK(win->themes == std::vector{puzzles::Theme::escape, puzzles::Theme::double_threat});
}

TEST_CASE("mining keeps to its budget, stops when told, and passes over what is not wanted") {
  const Game game = game_with_a_missed_win("hnefatafl");
  CHECK(puzzles::mine(game, {1}).empty());
  CHECK(puzzles::mine(game, {puzzles::mining_positions, [] { return true; }}).empty());
  const puzzles::Wish nothing = [](puzzles::Goal, int, Side) { return false; };
  CHECK(puzzles::mine(game, {puzzles::mining_positions}, nothing).empty());
  CHECK(puzzles::mine(game_with_a_missed_win("fetlar")).empty());
}

}  // namespace
}  // namespace taflhall::core::test
