#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

std::string board_fault(std::string_view text) {
  return fault_of(parse_board(text, find_preset("hnefatafl")->profile().family, 5));
}

TEST_CASE("squares count from a1 and skip no letter") {
  CHECK(parse_square("a1") == square_at(0, 0));
  CHECK(parse_square("i9") == square_at(8, 8));
  CHECK(parse_square("K11") == square_at(10, 10));
  CHECK(to_text(square_at(18, 18)) == "s19");
}

TEST_CASE("moves are read as people type them") {
  for (const std::string text : {"d1-d3", "D1 D3", "d1d3", " d1 - d3\n"}) {
    CAPTURE(text);
    CHECK(parse_move(text) == Move{square_at(3, 0), square_at(3, 2)});
  }
  CHECK(parse_move("d4") == Move::placement(square_at(3, 3)));
}

TEST_CASE("text that is no move is refused") {
  for (const std::string text : {"", " ", "d", "4", "4d", "d0", "d-1", "d100", "d257", "d1-", "-d1",
                                 "d1--d3", "d1xd3", "d1-d3-d5", "d99999999999999999999", "é4"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_move(text).has_value());
  }
}

TEST_CASE("a position lists rank 1 first") {
  const Board board = position_of(*small_tafl(), "attackers", "/1t5/7/7/7/7/K6/5T1/").board;
  CHECK(board.at(square_at(1, 0)) == soldier_of(Side::one));
  CHECK(board.at(square_at(5, 6)) == soldier_of(Side::two));
  CHECK(board.king() == square_at(0, 5));
}

TEST_CASE("a bad position says what is wrong with it") {
  CHECK(board_fault("") == "This game needs 5 rows between slashes; the position has 0.");
  CHECK(board_fault("/5/5/5/5/5/5/") ==
        "This game needs 5 rows between slashes; the position has 6.");
  CHECK(board_fault("/5/4/5/5/5/") == "Row 2 of the position has fewer than 5 squares.");
  CHECK(board_fault("/5/5/5t/5/5/") == "Row 3 of the position has more than 5 squares.");
  CHECK(board_fault("/t99999999999999999999/5/5/5/5/") ==
        "Row 1 of the position has more than 5 squares.");
  CHECK(board_fault("/5/K4/K4/5/5/") == "The position has more than one king.");
  CHECK(board_fault("/G4/5/5/5/5/") ==
        R"("G" is not a piece in this game, which has t (attacker), T (defender), K (king).)");
  CHECK(board_fault("/\x1b/5/5/5/5/").starts_with(R"("�" is not a piece)"));
}

TEST_CASE("a NUL is not the king that Fidchell lacks") {
  const std::string text = std::string(1, '\0') + "4/5/5/5/5";
  CHECK(fault_of(parse_board(text, find_preset("fidchell")->profile().family, 5)) ==
        R"("�" is not a piece in this game, which has G (gold), S (silver).)");
}

}  // namespace
}  // namespace taflhall::core::test
