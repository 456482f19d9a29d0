#include <algorithm>

#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

/// Plays moves that take nothing and repeat nothing three times.
void play_quietly(Game& game, int count) {
  for (; count > 0; --count) {
    const MoveList moves = game.legal_moves();
    const auto quiet = std::find_if(moves.begin(), moves.end(), [&](Move move) {
      Game next = game;
      return next.play(move).captures.empty() &&
             (!next.outcome() || next.outcome()->reason == Reason::no_progress);
    });
    REQUIRE((quiet != moves.end()));
    game.play(*quiet);
  }
}

TEST_CASE("the third occurrence of a position draws Hnefatafl, counting the start") {
  Game game(find_preset("hnefatafl"));
  play_all(game, "d1-d2 f4-f3 d2-d1 f3-f4 d1-d2 f4-f3 d2-d1 f3-f4");
  CHECK(verdict_of(game) == "Draw: the same position came up three times.");
  CHECK(game.legal_moves().empty());
}

TEST_CASE("a board with the other side to move is another position") {
  Game game(find_preset("hnefatafl"));
  // The attacker takes three moves to come home and the defender two.
  play_all(game, "d1-d2 f4-f3 d2-d1 f3-f4 d1-d2 f4-f3 d2-d3 f3-f4 d3-d1");
  CHECK(game.position().board == game.start().board);
  CHECK(verdict_of(game) == "Play goes on.");
}

TEST_CASE("repetition in Fidchell counts from the last placement") {
  Game game(find_preset("fidchell"));
  play_all(game, "a1 g1 a2 g2 a3 g3 a4 g4 a5 g5 a6 g6 a7 g7");
  play_all(game, "g1-f1 a1-b1 f1-g1 b1-a1 g1-f1 a1-b1 f1-g1 b1-a1");
  CHECK(verdict_of(game) == "Draw: the same position came up three times.");
}

TEST_CASE("100 moves without a capture draw Fidchell, placements aside") {
  Game game(find_preset("fidchell"));
  play_all(game, "a1 g1 a2 g2 a3 g3 a4 g4 a5 g5 a6 g6 a7 g7");
  play_quietly(game, 99);
  CHECK(verdict_of(game) == "Play goes on.");
  play_quietly(game, 1);
  CHECK(verdict_of(game) == "Draw: play went on too long without a capture.");
}

TEST_CASE("a capture on the 100th move starts the count again") {
  const auto rules = find_preset("fidchell");
  Position position = position_of(*rules, "gold", "/3G3/7/7/1GS4/7/7/5SS/");
  position.quiet_moves = 99;
  Game game(rules, position);
  play_all(game, "d1-d4");
  CHECK(verdict_of(game) == "Play goes on.");
  CHECK(game.position().quiet_moves == 0);
}

TEST_CASE("the 2,000th move draws, unless it wins") {
  const auto rules = small_tafl("tfr:i");
  Game game(rules, position_of(*rules, "attackers", "/7/7/7/K6/7/5t1/7/"));
  for (int round = 0; round < 499; ++round) play_all(game, "f6-f5 a4-a3 f5-f6 a3-a4");
  play_all(game, "f6-f5 a4-a3 f5-f6");
  REQUIRE(game.ply() == 1999);
  CHECK(game.outcome_after(move_of("a3-a1")) == Outcome{Side::two, Reason::king_escaped});
  play_all(game, "a3-a4");
  CHECK(verdict_of(game) == "Draw: the game reached the limit on its length.");
}

TEST_CASE("a verdict names the winner and the loser") {
  const Profile& tafl = find_preset("hnefatafl")->profile();
  const Profile& fidchell = find_preset("fidchell")->profile();
  CHECK(words::english(verdict({Side::one, Reason::resignation}, tafl)) ==
        "The attackers win: the defenders resigned.");
  CHECK(words::english(verdict({Side::two, Reason::eliminated}, fidchell)) ==
        "Silver wins: gold lost every piece.");
  CHECK(words::english(verdict({{}, Reason::aborted}, tafl)) ==
        "The game was called off before it began.");
}

TEST_CASE("every reason has a name that reads back") {
  for (int number = 0; number <= static_cast<int>(Reason::aborted); ++number) {
    const auto reason = static_cast<Reason>(number);
    CHECK(parse_reason(to_text(reason)) == reason);
  }
  CHECK_FALSE(parse_reason("checkmate").has_value());
}

}  // namespace
}  // namespace taflhall::core::test
