#include "core/engine/shown_score.hpp"

#include <random>

#include "core/engine/judge.hpp"
#include "core/engine/search.hpp"
#include "core/network/shipped.hpp"
#include "tests/core/boards.hpp"

namespace taflhall::core::test {
namespace {

TEST_CASE("a lopsided start in a rules string is not shown as even") {
  const Game custom(checked_value(
      find_variant("dim:11 surf:n cenhe:K "
                   "start:/3t7/11/11/t4T4t/4TTT4/t2TTKTT2t/4TTT4/t4T4t/11/5t5/4t6/")));
  const Game set_up(find_preset("hnefatafl"), custom.position());
  const int score = search::Searcher().search(custom, {.depth = 1}).score;
  CHECK(score == search::Searcher().search(set_up, {.depth = 1}).score);
  CHECK(search::chances_of(score) < 0.2);
}

TEST_CASE("a draw is shown as even, and an evaluation of zero like those next to it") {
  const SharedRules rules = find_preset("hnefatafl");
  const network::Network& network = *network::network_for(*rules, rules->profile().start);
  const auto strategy = rules->strategy();
  search::Judge judge(*rules, *strategy, &network);
  std::mt19937 random(20);
  Game game(rules);
  CHECK(search::shown_score(game, network, {}, 0) == 0);

  while (judge.evaluate(game.position()) != 0) {
    if (game.outcome() || game.ply() > 60) game.take_back_to(0);
    const MoveList moves = game.legal_moves();
    game.play(moves[random() % moves.size()]);
  }
  const auto shown = [&](int score) { return search::shown_score(game, network, {}, score); };
  CHECK(shown(-1) <= shown(0));
  CHECK(shown(0) <= shown(1));
}

}  // namespace
}  // namespace taflhall::core::test
