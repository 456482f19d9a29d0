#pragma once

#include "core/puzzles/puzzle.hpp"

namespace taflhall::core::puzzles {

/// A guess on the Glicko scale, which solvers' results then correct. It needs the puzzle's themes.
int difficulty_of(const Puzzle& puzzle);

}  // namespace taflhall::core::puzzles
