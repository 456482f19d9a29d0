#pragma once

#include <bit>
#include <cstdint>

#include "core/board/position.hpp"

/// Fidchell once its pieces are placed, in two words of memory. The rules proper are too slow for
/// millions of positions, so this repeats how a piece moves and captures.
namespace taflhall::core::endings {

/// One side's pieces, a byte a rank. The eighth file stays empty, so no step wraps round.
using Men = std::uint64_t;

inline constexpr int stride = 8;
inline constexpr int largest_board = stride - 1;

constexpr Men man_at(int file, int rank) { return Men{1} << (rank * stride + file); }

constexpr Men all_squares(int size) {
  Men squares = 0;
  for (int rank = 0; rank < size; ++rank) squares |= man_at(size, rank) - man_at(0, rank);
  return squares;
}

/// Those of `men` that have enemies on two opposite sides.
constexpr Men flanked(Men men, Men enemies) {
  return men & ((enemies << 1 & enemies >> 1) | (enemies << stride & enemies >> stride));
}

/// Calls `test` with `men` after each slide over `empty` squares, until it is true.
template <class Test>
constexpr bool any_slide(Men men, Men empty, Test&& test) {
  for (Men rest = men; rest != 0; rest &= rest - 1) {
    const Men from = rest & -rest;
    for (const int step : {1, -1, stride, -stride}) {
      for (Men to = std::rotl(from, step); (to & empty) != 0; to = std::rotl(to, step)) {
        if (test(men ^ from ^ to)) return true;
      }
    }
  }
  return false;
}

/// Gold and silver play alike, so it matters only who is to move.
struct Ending {
  Men mover = 0;
  Men waiter = 0;

  static Ending of(const Position& position) {
    Ending ending;
    for (int rank = 0; rank < position.board.size(); ++rank) {
      ending.mover |= position.board.pieces(position.turn).rank(rank) * man_at(0, rank);
      ending.waiter |= position.board.pieces(opponent(position.turn)).rank(rank) * man_at(0, rank);
    }
    return ending;
  }

  [[nodiscard]] constexpr bool is_possible() const {
    return ((mover & waiter) | flanked(mover, waiter) | flanked(waiter, mover)) == 0;
  }

  /// Whether there is a square on which the mover would capture or fall, if it could get there.
  [[nodiscard]] constexpr bool has_target(Men squares) const {
    Men targets = flanked(squares, waiter);
    for (const int step : {1, -1, stride, -stride})
      targets |= std::rotl(std::rotl(mover, step) & waiter, step);
    return (targets & squares & ~(mover | waiter)) != 0;
  }

  /// Calls `test` with the ending after each move, and whether it captured, until it is true.
  template <class Test>
  constexpr bool any_next(Men squares, Test&& test) const {
    return any_slide(mover, squares & ~(mover | waiter), [&](Men moved) {
      const Men taken = flanked(waiter, moved) | flanked(moved, waiter);
      return test(Ending{waiter & ~taken, moved & ~taken}, taken != 0);
    });
  }

  /// Each ending that leads to this one by a move that captures nothing.
  template <class Visit>
  constexpr void for_each_earlier(Men squares, Visit&& visit) const {
    any_slide(waiter, squares & ~(mover | waiter), [&](Men unmoved) {
      if (const Ending earlier{unmoved, mover}; earlier.is_possible()) visit(earlier);
      return false;
    });
  }
};

}  // namespace taflhall::core::endings
