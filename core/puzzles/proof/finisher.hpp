#pragma once

#include "core/puzzles/proof/meter.hpp"
#include "core/rules/rules.hpp"

namespace taflhall::core::tafl {
class Tafl;
}

namespace taflhall::core::puzzles {

/// Finds a move that wins at once, which is what a proof asks most often. It is exact: a move is
/// passed over only where the rules make it impossible that it wins, and the rest are played.
class Finisher {
 public:
  Finisher(const Rules& rules, Meter& meter);

  [[nodiscard]] bool can_win(const Position& position) const;

 private:
  [[nodiscard]] bool wins(const Position& position, Move move) const;
  [[nodiscard]] bool wins_on(const Position& position, Square landing) const;
  template <class Filter>
  [[nodiscard]] bool wins_among(const Position& position, Filter&& could_win) const;

  /// Those of a rank's pieces that have a step to take, and that no shieldwall can capture.
  [[nodiscard]] Line free_pieces(const Board& board, Side side, int rank) const;
  [[nodiscard]] bool can_leave_no_move(const Position& position) const;
  [[nodiscard]] bool can_take_king(const Position& position) const;
  [[nodiscard]] bool can_close_ring(const Position& position) const;
  [[nodiscard]] bool can_win_with_king(const Position& position) const;
  [[nodiscard]] bool can_close_fort(const Position& position) const;

  const Rules& rules_;
  Meter& meter_;
  const tafl::Tafl* tafl_;  // null for Fidchell
  bool is_plain_ = true;    // or else the reasoning here does not hold, and every move is played
  SquareSet ordinary_;      // where anyone may stop
  SquareSet unwalled_;      // where a piece is captured only by a move that lands beside it
};

}  // namespace taflhall::core::puzzles
