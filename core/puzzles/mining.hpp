#pragma once

#include "core/puzzles/budget.hpp"
#include "core/puzzles/puzzle.hpp"

namespace taflhall::core::puzzles {

/// Whether to spend anything on a puzzle of that goal and length, for that solver.
using Wish = std::function<bool(Goal goal, int moves, Side solver)>;

/// Enough for the short puzzles of a whole game.
inline constexpr std::uint64_t mining_positions = 10'000'000;

/// The proved puzzles in a game, at most one for each goal. It works back from the end, and gives
/// what it has when the budget is spent or it is stopped. Only `shipped_variants` have any.
std::vector<Puzzle> mine(const Game& game, const Budget& budget = {mining_positions},
                         const Wish& wish = {});

/// The same for any positions of one game, such as those of its variations.
std::vector<Puzzle> mine(const SharedRules& rules, std::span<const Position> positions,
                         const Budget& budget, const Wish& wish);

}  // namespace taflhall::core::puzzles
