#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

TEST_CASE("each illegal tafl move has its sentence") {
  const auto refused = [](std::string_view move, const std::string& options = "") {
    const auto rules = small_tafl(options);
    const Position position = drawn(*rules, "attackers", R"(
        . . . . . . .
        . . . . . K .
        . . . . . . .
        t . . . . T .
        . . . . . . .
        . . . . . . .
        . . . . . . .)");
    return refusal(*rules, position, move);
  };
  CHECK(refused("a4-e4") == "legal");
  CHECK(refused("a4-a8") == "a8 is off the board, which runs from a1 to g7.");
  CHECK(refused("z99-a4") == "z99 is off the board, which runs from a1 to g7.");
  CHECK(refused("b2") ==
        "There is no piece to place. Name the square to move from and the one to move to.");
  CHECK(refused("b2-b3") == "There is no piece on b2.");
  CHECK(refused("f4-f3") == "The piece on f4 is your opponent's.");
  CHECK(refused("a4-a4") == "The piece has to leave a4.");
  CHECK(refused("a4-b5") ==
        "Pieces move in a straight line along a row or a column, never diagonally.");
  CHECK(refused("a4-g4") == "The piece on f4 is in the way.");
  CHECK(refused("a4-f4") == "f4 is already occupied.");
  CHECK(refused("a4-d4") == "Only the king may stop on d4.");
  CHECK(refused("a4-a1") == "Only the king may stop on a1.");
  CHECK(refused("a4-d4", "cens:TK") == "That piece may not stop on d4.");
  CHECK(refused("a4-e4", "cenp:K") == "That piece may not cross d4.");
}

TEST_CASE("each illegal placement has its sentence") {
  const auto rules = find_preset("fidchell");
  Game game(rules);
  play_all(game, "a1 c4 a2 e4");
  const auto refused = [&](std::string_view move) {
    return refusal(*rules, game.position(), move);
  };
  CHECK(refused("d5") == "legal");
  CHECK(refused("h1") == "h1 is off the board, which runs from a1 to g7.");
  CHECK(refused("a1") == "a1 is already occupied.");
  CHECK(refused("d4") == "d4 lies between two enemies: no piece may be placed there.");
  CHECK(refused("a1-b1") ==
        "Nothing moves until every piece is placed. Name one empty square, such as d4.");
}

}  // namespace
}  // namespace taflhall::core::test
