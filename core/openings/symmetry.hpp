#pragma once

#include "core/board/move.hpp"

namespace taflhall::core::openings {

/// One of the eight ways to turn or mirror a square board: the flips, and then the swap.
struct Symmetry {
  static constexpr int count = 8;

  bool flips_files = false;
  bool flips_ranks = false;
  bool swaps = false;

  static constexpr Symmetry numbered(int number) {
    return {(number & 1) != 0, (number & 2) != 0, (number & 4) != 0};
  }

  [[nodiscard]] constexpr Symmetry inverse() const {
    return swaps ? Symmetry{flips_ranks, flips_files, true} : *this;
  }

  /// A square that is off the board stays as it is.
  [[nodiscard]] constexpr Square of(Square square, int size) const {
    if (!square.within(size)) return square;
    const int file = flips_files ? size - 1 - square.file : square.file;
    const int rank = flips_ranks ? size - 1 - square.rank : square.rank;
    const Square flipped = square_at(file, rank);
    return swaps ? Square{flipped.rank, flipped.file} : flipped;
  }

  [[nodiscard]] constexpr Move of(Move move, int size) const {
    return {of(move.from, size), of(move.to, size)};
  }
};

using Symmetries = boost::container::static_vector<Symmetry, Symmetry::count>;

}  // namespace taflhall::core::openings
