#pragma once

#include <random>

#include "core/rules/rules.hpp"

namespace taflhall::bench {

/// The positions of a quick game that the engine plays against itself from the usual start, and
/// those that a slip at each move would have led to. Puzzles come from mistakes in close games, so
/// whoever is too far ahead plays badly. The `favourite` is allowed some lead.
std::vector<core::Position> play_tense_game(const core::SharedRules& rules, core::Side favourite,
                                            int plies, std::mt19937_64& random);

}  // namespace taflhall::bench
