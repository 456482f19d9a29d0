#pragma once

#include "core/puzzles/proof/prover.hpp"
#include "core/puzzles/puzzle.hpp"

namespace taflhall::core::puzzles {

/// In the order of `Theme`. The puzzle must be proved.
std::vector<Theme> themes_of(const Puzzle& puzzle, Prover& prover);

}  // namespace taflhall::core::puzzles
