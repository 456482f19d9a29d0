#pragma once

#include "core/puzzles/puzzle.hpp"

/// A second opinion on puzzles. It shares nothing with their prover but the rules.
namespace taflhall::core::test {

struct Minimax {
  const Rules& rules;
  Side side;
  std::optional<int> lead_wanted;  // none if only a win will do
  mutable PerSide<std::array<Move, puzzles::most_moves + 1>> last_decisive{};  // tried first

  static int lead(const Position& position, Side of) {
    return position.board.pieces(of).count() + position.hand[of] -
           position.board.pieces(opponent(of)).count() - position.hand[opponent(of)];
  }

  [[nodiscard]] bool forces(const Position& position, int moves) const {
    if (moves == 0 && (position.turn == side || !lead_wanted)) return false;
    MoveList legal;
    rules.list_moves(position, legal);
    const bool is_own = position.turn == side;
    Move& first = last_decisive[position.turn][moves];
    for (Move& move : legal) {
      if (move == first) std::swap(move, legal.front());
    }
    for (const Move move : legal) {
      if (forces_after(position, move, moves) != is_own) continue;
      first = move;
      return is_own;
    }
    return !is_own;
  }

  [[nodiscard]] bool forces_after(Position position, Move move, int moves) const {
    const bool is_own = position.turn == side;
    if (const auto outcome = rules.play(position, move).outcome) return outcome->winner == side;
    if (!is_own && lead_wanted && lead(position, side) >= *lead_wanted) return true;
    return forces(position, is_own ? moves - 1 : moves);
  }

  static Minimax of(const puzzles::Puzzle& puzzle) {
    const Side solver = puzzle.solver();
    if (puzzle.goal == puzzles::Goal::gain)
      return {*puzzle.rules, solver, lead(puzzle.position, solver) + 1};
    return {*puzzle.rules, puzzle.goal == puzzles::Goal::win ? solver : opponent(solver), {}};
  }
};

/// The moves that meet a puzzle's goal after `ply` moves of its solution.
inline std::vector<Move> moves_that_work(const puzzles::Puzzle& puzzle, int ply) {
  const bool is_save = puzzle.goal == puzzles::Goal::save;
  const int moves = is_save ? puzzles::save_horizon : puzzle.moves() - ply / 2;
  const Game game = puzzle.game_at(ply);
  const Minimax minimax = Minimax::of(puzzle);
  std::vector<Move> working;
  for (const Move move : game.legal_moves()) {
    if (minimax.forces_after(game.position(), move, moves) != is_save) working.push_back(move);
  }
  return working;
}

}  // namespace taflhall::core::test
