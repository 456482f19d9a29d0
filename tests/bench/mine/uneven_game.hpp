#pragma once

#include <random>

#include "core/rules/game.hpp"

namespace taflhall::bench {

/// A quick game from the usual start, between engines of random strengths. Mistakes make puzzles,
/// and uneven players let each side win some. The `favourite` is the stronger.
core::Game play_uneven_game(const core::SharedRules& rules, core::Side favourite,
                            std::mt19937_64& random);

}  // namespace taflhall::bench
