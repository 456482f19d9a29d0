#include "core/puzzles/proof/proof.hpp"

namespace taflhall::core::puzzles {
namespace {

bool ends_as_promised(const Puzzle& puzzle) {
  const Game game = puzzle.game_at(static_cast<int>(puzzle.solution.size()));
  if (puzzle.goal == Goal::win) return game.outcome() && game.outcome()->winner == puzzle.solver();
  return !game.outcome() && (puzzle.goal == Goal::save ||
                             lead_of(puzzle.solver(), game.position()) >= *aim_of(puzzle).lead);
}

bool is_step_proved(const Puzzle& puzzle, int step, Prover& prover) {
  const Aim aim = aim_of(puzzle);
  const Aim win = Aim::win(puzzle.solver());
  const Position position = puzzle.game_at(2 * step).position();
  const Move move = puzzle.solution[2 * static_cast<std::size_t>(step)];
  const int left = puzzle.moves() - step;
  const auto is_only_move = [&](int moves) {
    return prover.good_moves(aim, position, moves, 2) == std::vector{move};
  };
  switch (puzzle.goal) {
    case Goal::win:
      return left == 1 || (!prover.forces(aim, position, left - 1) && is_only_move(left));
    case Goal::save:
      return is_only_move(save_horizon) && !prover.forces(win, position, save_horizon) &&
             !prover.forces_after(aim, position, move, save_horizon + 1);
    case Goal::gain:
      return lead_of(aim.side, position) < *aim.lead && !prover.forces(aim, position, left - 1) &&
             !prover.forces(win, position, save_horizon) &&
             !prover.forces_after(win, position, move, left) && is_only_move(left);
  }
  return false;
}

}  // namespace

Aim aim_of(const Puzzle& puzzle) {
  if (puzzle.goal == Goal::gain) return Aim::gain(puzzle.position);
  return Aim::win(puzzle.goal == Goal::win ? puzzle.solver() : opponent(puzzle.solver()));
}

bool is_proved(const Puzzle& puzzle, Prover& prover) {
  if (!ends_as_promised(puzzle)) return false;
  // The last steps are the cheapest, so they have the first chance to fail.
  for (int step = puzzle.moves() - 1; step >= 0; --step) {
    if (!is_step_proved(puzzle, step, prover)) return false;
  }
  return true;
}

}  // namespace taflhall::core::puzzles
