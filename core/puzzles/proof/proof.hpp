#pragma once

#include "core/puzzles/proof/prover.hpp"
#include "core/puzzles/puzzle.hpp"

namespace taflhall::core::puzzles {

/// What the solver must force or, in a `save`, foil.
Aim aim_of(const Puzzle& puzzle);

/// Whether all that docs/engine.md promises of its goal is so. Its moves must be legal.
bool is_proved(const Puzzle& puzzle, Prover& prover);

}  // namespace taflhall::core::puzzles
