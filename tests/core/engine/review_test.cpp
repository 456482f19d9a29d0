#include "core/engine/review.hpp"

#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

search::Review whole_review(const Game& game) {
  search::Review review(game, 6000);
  search::Searcher searcher;
  while (!review.is_done()) review.assess_next(searcher);
  return review;
}

TEST_CASE("accuracy is halved by each mistake's worth of chances, and is whole for the best move") {
  Game game = game_from("brandubh", "attackers", R"(
    . . t . t . .
    . t . . . t .
    t . . . . . t
    . . . . . . .
    t . . . . . t
    . t . t . t .
    . . . K T t .)");
  play_all(game, "g5-g4 d1-a1");
  const search::Review review = whole_review(game);
  const double cost = search::chances_of(review.standings()[0].score);
  CHECK(review.accuracy(Side::one).value() ==
        doctest::Approx(std::pow(0.5, cost / search::Review::mistake)));
  CHECK(review.accuracy(Side::two) == 1);
}

TEST_CASE("a move made in a lost position does not count towards accuracy") {
  Game game = game_from("brandubh", "attackers", R"(
    . . . t . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . K . . .)");
  play_all(game, "d7-d6 d1-a1");
  const search::Review review = whole_review(game);
  CHECK(!review.accuracy(Side::one));
  CHECK(review.standings()[0].moves_to_win == 1);
}

TEST_CASE("a win is counted in the winner's own moves") {
  const auto moves_to_win = [](Game game, std::string_view moves) {
    const Game before = game;
    play_all(game, moves);
    REQUIRE(game.outcome());
    std::vector<Move> line;
    for (const Ply& ply : game.history()) line.push_back(ply.move);
    return search::standing_of(before, line, search::win - game.ply()).moves_to_win;
  };
  const char* board = R"(
    . . . . . t . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . T . . . . . .
    . . . . t . . . . . .
    . . K . . . . . . . .)";
  CHECK(moves_to_win(game_from("copenhagen", "defenders", board), "c1-e1 f11-f10 e1-k1") == 2);
  const char* run = R"(
    . . . . . t . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . . . . . . . .
    . . . . T . . T . . .
    . . . . t . . t . . .
    . . K . . . . . . . .)";
  CHECK(moves_to_win(game_from("berserk", "defenders", run), "c1-e1 e1-h1 h1-k1") == 1);
}

}  // namespace
}  // namespace taflhall::core::test
