#include "core/engine/shown_score.hpp"

#include "core/engine/judge.hpp"
#include "core/network/shipped.hpp"

namespace taflhall::core::search {

int shown_score(const Game& game, const network::Network& network, std::span<const Move> line,
                int score) {
  if (is_forced(score)) return score;
  const auto strategy = game.rules().strategy();
  Judge judge(game.rules(), *strategy, &network);
  if (score == 0) {
    // That is a draw, unless it is simply the network's opinion of where the line ends.
    Position end = game.position();
    for (const Move move : line) game.rules().play(end, move);
    if (judge.evaluate(end) != 0) return 0;
  }
  Position start = network::usual_start(network);
  start.turn = game.profile().start.turn;
  const int even = judge.evaluate(start) * (start.turn == game.position().turn ? 1 : -1);
  return std::clamp((score - even) * 6 / 5, -best_guess, best_guess);
}

}  // namespace taflhall::core::search
