#pragma once

#include <vector>

#include "core/puzzles/proof/finisher.hpp"

namespace taflhall::core::puzzles {

/// How many more pieces `side` has than the other, on the board and in hand.
int lead_of(Side side, const Position& position);

/// What one side tries to force: a win, or else `lead`, which counts once the other has replied.
struct Aim {
  Side side;
  std::optional<int> lead;

  static Aim win(Side side) { return {side, std::nullopt}; }
  static Aim gain(const Position& start) { return {start.turn, lead_of(start.turn, start) + 1}; }
};

/// Says exactly whether an aim can be forced within so many of its side's moves. Every move is
/// tried until one settles the question; hints only choose the order. Repetition plays no part.
/// Any call may throw BudgetSpent.
class Prover {
 public:
  static constexpr int deepest = 8;

  /// Its table has `2^table_bits` entries of 16 bytes.
  Prover(const Rules& rules, Meter& meter, int table_bits = 16);

  /// Either side may be to move.
  bool forces(const Aim& aim, const Position& position, int moves);
  /// The same once `move` is made, which is one of the `moves` if the aim's side makes it.
  bool forces_after(const Aim& aim, const Position& position, Move move, int moves);

  /// The moves that do the side to move its job, be that to force the aim or to foil it. It stops
  /// when it has `most`.
  std::vector<Move> good_moves(const Aim& aim, const Position& position, int moves,
                               std::size_t most);

 private:
  struct Entry {
    std::uint64_t key = 0;
    Move move;  // that last settled it
    std::int8_t forced_in = deepest + 1;
    std::int8_t not_forced_in = -1;
  };

  bool search(const Aim& aim, const Position& position, int moves, Move& hint);
  template <class Test>
  std::optional<Move> find_move(const Position& position, int moves, Move hint, Test&& is_good);
  int& merit(Side side, Move move) { return merits_[side][move.to.index()]; }

  const Rules& rules_;
  Meter& meter_;
  Finisher finisher_;
  std::unique_ptr<Strategy> strategy_;
  std::vector<Entry> table_;
  PerSide<std::array<std::array<Move, 2>, deepest + 1>> killers_;
  PerSide<std::array<int, max_squares>> merits_;
};

}  // namespace taflhall::core::puzzles
