#pragma once

#include <random>

#include "core/engine/search.hpp"

namespace taflhall::bench {

/// A few random moves that leave the game about as even as it began.
inline core::Game random_opening(const core::SharedRules& rules, std::mt19937_64& random) {
  constexpr int plies = 4;
  constexpr int widest_lead = 150;
  core::search::Searcher searcher;
  for (int tries = 0;; ++tries) {
    core::Game game(rules);
    while (game.ply() < plies && !game.outcome()) {
      const core::MoveList moves = game.legal_moves();
      game.play(moves[random() % moves.size()]);
    }
    if (tries == 1000) return core::Game(rules);
    if (!game.outcome() &&
        std::abs(searcher.search(game, {.positions = 3000, .uses_network = false}).score) <=
            widest_lead)
      return game;
  }
}

}  // namespace taflhall::bench
