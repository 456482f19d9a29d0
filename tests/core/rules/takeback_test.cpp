#include <random>

#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

TEST_CASE("a game that is taken back is as if it had gone no further") {
  std::mt19937 random(16);
  std::vector<Game> stages{Game(find_preset("hnefatafl"))};
  Game game = stages.back();
  for (int round = 0; round < 60; ++round) {
    while (!game.outcome() && game.ply() < 200) {
      const MoveList moves = game.legal_moves();
      game.play(moves[random() % moves.size()]);
      stages.push_back(game);
    }
    const int ply =
        std::min(round % 3 == 0 ? 64 * (round % 4) : static_cast<int>(random() % 200), game.ply());
    game.take_back_to(ply);
    stages.erase(stages.begin() + ply + 1, stages.end());
    REQUIRE(game.position() == stages.back().position());
    REQUIRE(game.outcome().has_value() == stages.back().outcome().has_value());
    REQUIRE(std::ranges::equal(game.history(), stages.back().history()));
    REQUIRE(std::ranges::equal(game.recent_keys(), stages.back().recent_keys()));
  }
}

}  // namespace
}  // namespace taflhall::core::test
