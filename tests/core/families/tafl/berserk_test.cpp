#include "core/engine/search.hpp"
#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

/// Berserk's rules and pieces on a small board.
SharedRules small_berserk(const std::string& mode = "c") {
  return checked_value(parse_rules(
      "small", "dim:7 surf:n kj:r start:/3c3/3t3/3N3/ttTKTtt/3T3/3t3/3c3/ ber:" + mode));
}

Game berserk_game(std::string_view turn, std::string_view picture, const std::string& mode = "c") {
  const auto rules = small_berserk(mode);
  return {rules, drawn(*rules, turn, picture)};
}

std::string refusal_in(const Game& game, std::string_view move) {
  return refusal(game.rules(), game.position(), move);
}

std::string board_of(const Game& game) {
  return to_text(game.position().board, game.profile().family);
}

constexpr std::string_view jumpers = R"(. . . . . . .
                                        . . . . . . .
                                        . . . t . . .
                                        . . t K c . .
                                        . . . . . . .
                                        . t N c T . .
                                        . . . . . . .)";

TEST_CASE("a commander jumps a soldier and leaves him, and jumps no knight") {
  Game game = berserk_game("attackers", jumpers);
  CHECK(refusal_in(game, "d2-b2") == "That piece may not make that jump over c2.");
  CHECK(refusal_in(game, "d2-g2") == "The piece on e2 is in the way.");
  CHECK(refusal_in(game, "c4-e4") == "The piece on d4 is in the way.");
  play_all(game, "d2-f2");
  CHECK(board_of(game) == "/7/1tN1Tc1/7/2tKc2/3t3/7/7/");
}

TEST_CASE("a knight captures the soldier that he jumps, and jumps no commander") {
  Game game = berserk_game("defenders", jumpers);
  CHECK(refusal_in(game, "c2-e2") == "That piece may not make that jump over d2.");
  play_all(game, "c2-a2");
  CHECK(game.history().back().captures == std::vector{square_at(1, 1)});
}

TEST_CASE("the king jumps only from or to a marked square") {
  Game game = berserk_game("defenders", jumpers);
  CHECK(refusal_in(game, "d4-f4") == "That piece may not make that jump over e4.");
  play_all(game, "d4-d6");
  CHECK(game.history().back().captures == std::vector{square_at(3, 4)});  // against the throne

  Game cornered = berserk_game("defenders", R"(. . . . . . .
                                               . . . . . . .
                                               . . . . . . .
                                               . . . . . . .
                                               . . . . . . .
                                               . . t . . . .
                                               . t K . . . .)");
  CHECK(refusal_in(cornered, "c1-c3") == "That piece may not make that jump over c2.");
  play_all(cornered, "c1-a1");
  CHECK(verdict_of(cornered) == "The defenders win: the king escaped.");
}

TEST_CASE("two commanders take the king off his throne, as do one and a corner, or four soldiers") {
  const auto after = [](std::string_view otn, std::string_view move) {
    const auto rules = small_berserk();
    Game game(rules, position_of(*rules, "attackers", otn));
    play_all(game, move);
    return verdict_of(game);
  };
  const std::string taken = "The attackers win: the king was captured.";
  CHECK(after("/7/cK5/7/7/2c4/7/7/", "c5-c2") == taken);
  CHECK(after("/7/tK5/7/7/2c4/7/7/", "c5-c2") == "Play goes on.");
  CHECK(after("/7/cK5/7/7/2t4/7/7/", "c5-c2") == "Play goes on.");
  CHECK(after("/1K5/7/7/7/2c4/7/7/", "c5-c1") == taken);
  CHECK(after("/4c2/7/7/2cK3/7/7/7/", "e1-e4") == "Play goes on.");
  CHECK(after("/1c5/7/7/2K4/7/7/7/", "b1-b4") == "Play goes on.");
  CHECK(after("/1t5/tK5/1t5/7/2t4/7/3c3/", "c5-c2") == taken);
}

constexpr std::string_view two_victims = R"(. . . . . K .
                                            . . t . . . .
                                            . . . T t . .
                                            . . . . . . .
                                            . . . . . . .
                                            t T . . . . .
                                            . . . . . . .)";

TEST_CASE("a piece that has captured must go on while it can capture") {
  Game game = berserk_game("attackers", two_victims);
  play_all(game, "c6-c2");
  CHECK(game.position().turn == Side::one);
  CHECK(game.legal_moves() == MoveList{move_of("c2-c5")});
  CHECK(refusal_in(game, "a2-a3") == "The piece on c2 has captured, and must move again.");
  CHECK(refusal_in(game, "c2-c3") == "The piece on c2 can capture again, so it must.");
  play_all(game, "c2-c5");
  CHECK(game.position().turn == Side::two);
  CHECK_FALSE(game.history()[0].continues);
  CHECK(game.history()[1].continues);

  game.take_back_to(1);
  CHECK(game.position().runner == square_at(2, 1));
}

TEST_CASE("under ber:m it must go on with any move") {
  Game game = berserk_game("attackers", two_victims, "m");
  play_all(game, "c6-c2 c2-c5");
  CHECK(game.position().is_mid_turn());
  play_all(game, "c5-c6");
  CHECK(game.position().turn == Side::two);
}

TEST_CASE("the king ends a run in a corner, and the search sees it") {
  Game game = berserk_game("defenders", R"(. . . . . . .
                                           . . . . . t .
                                           . . . . . . .
                                           . . . . . . .
                                           . . . K . . .
                                           . . . . . . .
                                           . T t . . . .)");
  const auto finding = search::Searcher().search(game, {.depth = 3});
  CHECK(finding.line == std::vector{move_of("d3-d1"), move_of("d1-g1")});
  play_all(game, "d3-d1 d1-g1");
  CHECK(verdict_of(game) == "The defenders win: the king escaped.");
}

TEST_CASE("officers are bounded, and only a variant that has them takes them") {
  CHECK(fault_of(parse_rules("many", "dim:7 start:/1ccccc1/ccccccc/c6/3K3/7/7/7/")) ==
        "A position may have 12 commanders and knights at most.");
  const auto plain = small_tafl();
  CHECK(fault_of(plain->check_setup(position_of(*plain, "attackers", "/1c5/7/7/3K3/7/7/7/"))) ==
        R"(This variant has no piece "c".)");
}

TEST_CASE("boards with the same officers are equal, however they came there") {
  Game game = berserk_game("attackers", jumpers);
  play_all(game, "e4-e6 e2-e1 e6-b6");
  const Position read = position_of(game.rules(), "defenders", board_of(game));
  CHECK(game.position().board == read.board);
  CHECK(game.position().key() == read.key());
}

}  // namespace
}  // namespace taflhall::core::test
