#pragma once

#include "core/puzzles/adviser.hpp"
#include "core/puzzles/proof/prover.hpp"
#include "core/puzzles/puzzle.hpp"

namespace taflhall::core::puzzles {

/// Turns a position into a proved puzzle, if it holds one that is fair to people: the engine too
/// must find that no other first move does nearly as well, however slowly.
class Composer {
 public:
  Composer(SharedRules rules, Prover& prover, Adviser& adviser)
      : rules_(std::move(rules)), prover_(prover), adviser_(adviser) {}

  /// A `win` or a `gain` of just so many moves.
  std::optional<Puzzle> attack(const Position& position, Goal goal, int moves);
  /// As long as the other side's best moves leave only one answer.
  std::optional<Puzzle> save(const Position& position);
  /// Adds the id, themes and difficulty.
  void describe(Puzzle& puzzle);

 private:
  std::vector<Move> next_move(const Puzzle& puzzle, int left);
  bool extend(Puzzle& puzzle, int left);
  std::vector<Move> longest_defences(const Puzzle& puzzle, int left, Move advised);
  std::optional<Move> only_save(const Game& game);

  SharedRules rules_;
  Prover& prover_;
  Adviser& adviser_;
};

}  // namespace taflhall::core::puzzles
