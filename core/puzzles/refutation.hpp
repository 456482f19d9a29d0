#pragma once

#include "core/puzzles/budget.hpp"
#include "core/puzzles/puzzle.hpp"

namespace taflhall::core::puzzles {

struct Refutation {
  enum class Kind : std::uint8_t {
    loses,          // the line ends with the game lost
    lets_off,       // there is no longer a win in the moves that were left
    gains_nothing,  // nor any material to be won in them
  };

  Kind kind = Kind::loses;
  /// What follows the wrong move, in three plies at most. It is empty if that move ends the game.
  std::vector<Move> line;
};

constexpr std::string_view to_text(Refutation::Kind kind) {
  constexpr auto ids = std::to_array<std::string_view>({"loses", "lets_off", "gains_nothing"});
  return ids[static_cast<std::size_t>(kind)];
}

inline constexpr std::uint64_t refutation_positions = 2'000'000;

/// Why `move` fails after the first `ply` moves of the solution. It must be legal there, and not
/// accepted. This searches, so it is not for a network thread. The reply is proved to hold, unless
/// the budget runs out first: then it is the best found so far.
Refutation refute(const Puzzle& puzzle, int ply, Move move,
                  const Budget& budget = {refutation_positions});

}  // namespace taflhall::core::puzzles
