#include "core/puzzles/proof/proof.hpp"

#include <random>

#include "core/puzzles/shipped.hpp"
#include "tests/core/boards.hpp"
#include "tests/core/puzzles/minimax.hpp"

namespace taflhall::core::test {
namespace {

const puzzles::Budget no_bound{std::numeric_limits<std::uint64_t>::max()};

/// Compares the two along a random walk, and counts the wins that they saw.
int compare_finisher(Game game, int plies, std::mt19937& random) {
  puzzles::Meter meter(no_bound);
  const puzzles::Finisher finisher(game.rules(), meter);
  int wins = 0;
  while (!game.outcome() && plies-- > 0) {
    const Position& position = game.position();
    const bool can_win = Minimax{game.rules(), position.turn, {}}.forces(position, 1);
    if (finisher.can_win(position) != can_win)
      FAIL(game.profile().id, " ", to_text(position.board, game.profile().family));
    wins += can_win ? 1 : 0;
    const MoveList moves = game.legal_moves();
    game.play(moves[random() % moves.size()]);
  }
  return wins;
}

TEST_CASE("the shortcuts to a win in one move miss none, in random games of every variant") {
  std::mt19937 random(1);
  int wins = 0;
  for (const SharedRules& rules : presets()) {
    for (int game = 0; game < 3; ++game) wins += compare_finisher(Game(rules), 300, random);
  }
  CHECK(wins > 50);
}

TEST_CASE("nor around a fort") {
  std::mt19937 random(4);
  const SharedRules rules = find_preset("copenhagen");
  // One is ready, one has an attacker inside, and one has no king yet.
  for (const char* board : {"/3TK1T4/4T6/11/11/5T5/11/1t9/11/7t3/11/11/",
                            "/3TK2T3/4TtT4/11/5T5/11/11/1t9/11/7t3/11/11/",
                            "/3T2T4/4T6/11/11/5K5/5T5/1t9/11/7t3/11/11/"}) {
    const Game game(rules, position_of(*rules, "defenders", board));
    for (int walk = 0; walk < 100; ++walk) compare_finisher(game, 7, random);
  }
  const Position ready =
      position_of(*rules, "defenders", "/3TK1T4/4T6/11/11/5T5/11/1t9/11/7t3/11/11/");
  CHECK(compare_finisher({rules, ready}, 1, random) == 1);
}

TEST_CASE("nor near the puzzles' rings and last pieces") {
  std::mt19937 random(2);
  for (const std::string_view variant : puzzles::shipped_variants) {
    int wins = 0;
    for (const puzzles::Puzzle& puzzle : puzzles::shipped(variant)) {
      for (int ply = 0; ply < std::ssize(puzzle.solution); ++ply)
        wins += compare_finisher(puzzle.game_at(ply), 6, random);
    }
    CHECK(wins > 50);
  }
}

TEST_CASE("a proof fails if a second move works, or the puzzle is longer than it need be") {
  const auto proves = [](const char* picture, std::string_view moves) {
    const Game game = game_from("hnefatafl", "defenders", picture);
    puzzles::Puzzle puzzle{.rules = find_preset("hnefatafl"), .position = game.position()};
    for (const auto move : scan::split(moves, " ")) puzzle.solution.push_back(move_of(move));
    puzzles::Meter meter(no_bound);
    puzzles::Prover prover(game.rules(), meter);
    return is_proved(puzzle, prover);
  };
  const char* const one_way = R"(
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . t . . . . . . .
    . . . K t . . . . . .
    . . . t . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .)";
  std::string two_ways = one_way;
  two_ways[two_ways.find('t')] = '.';
  CHECK(proves(one_way, "d6-a6 d5-a5 a6-a11"));
  CHECK(!proves(one_way, "d6-a6 d5-a5 a6-a10"));
  CHECK(!proves(one_way, "d6-c6 e6-e5 c6-a6 d5-a5 a6-a11"));
  CHECK(!proves(two_ways.c_str(), "d6-a6 d5-a5 a6-a11"));
}

TEST_CASE("the prover counts both halves of Fidchell's double turn") {
  const SharedRules rules = find_preset("fidchell");
  Position position = position_of(*rules, "silver", "/7/7/7/1SG4/7/7/S6/");
  position.hand[Side::two] = 1;
  REQUIRE(fault_of(rules->check_setup(position)).empty());
  puzzles::Meter meter(no_bound);
  puzzles::Prover prover(*rules, meter);
  const puzzles::Aim aim = puzzles::Aim::win(Side::two);
  CHECK(prover.good_moves(aim, position, 1, 49) == std::vector{move_of("d4")});
  CHECK(prover.forces_after(aim, position, move_of("d1"), 2));
  CHECK(!prover.forces_after(aim, position, move_of("g1"), 2));
}

}  // namespace
}  // namespace taflhall::core::test
