#pragma once

#include <algorithm>
#include <bit>
#include <initializer_list>

#include "core/board/square.hpp"

namespace taflhall::core {

/// One rank or file, a bit a square.
using Line = std::uint32_t;

constexpr Line bit(int place) { return Line{1} << place; }

/// By table, since std::popcount is a slow call in a build that must run on any x86-64.
inline constexpr auto bits_in_ten = [] {
  std::array<std::uint8_t, 1024> counts{};
  for (Line line = 0; line < counts.size(); ++line)
    counts[line] = static_cast<std::uint8_t>(std::popcount(line));
  return counts;
}();

constexpr int count_bits(Line line) { return bits_in_ten[line & 1023] + bits_in_ten[line >> 10]; }

template <class Visit>
constexpr void for_each_bit(Line line, Visit&& visit) {
  for (; line != 0; line &= line - 1) visit(std::countr_zero(line));
}

/// The places that a rook at `place` can slide to along a line of `size` squares.
constexpr Line slide(Line occupied, int place, int size) {
  const Line above = (occupied | bit(size)) & -bit(place + 1);
  const Line below = occupied & (bit(place) - 1);
  const Line up_to_blocker = (above & -above) - bit(place + 1);
  const Line down_to_blocker =
      bit(place) - bit(static_cast<int>(std::bit_width(below << 1 | 1)) - 1);
  return up_to_blocker | down_to_blocker;
}

class SquareSet {
 public:
  /// With a spare rank, so that they can be read four at a time.
  using Lines = std::array<Line, max_board_size + 1>;

  constexpr SquareSet() = default;
  constexpr SquareSet(std::initializer_list<Square> squares) {
    for (const Square square : squares) insert(square);
  }

  constexpr bool operator==(const SquareSet&) const = default;

  [[nodiscard]] constexpr bool contains(Square square) const {
    return square.within(max_board_size) && (ranks_[square.rank] & bit(square.file)) != 0;
  }
  constexpr void insert(Square square) { ranks_[square.rank] |= bit(square.file); }
  constexpr void erase(Square square) { ranks_[square.rank] &= ~bit(square.file); }

  [[nodiscard]] constexpr const Lines& lines() const { return ranks_; }
  [[nodiscard]] constexpr Line rank(int rank) const { return ranks_[rank]; }
  constexpr Line& rank(int rank) { return ranks_[rank]; }

  [[nodiscard]] constexpr bool empty() const { return *this == SquareSet{}; }
  [[nodiscard]] constexpr int count() const {
    int total = 0;
    for (const Line line : ranks_) total += count_bits(line);
    return total;
  }

  template <class Visit>
  constexpr void for_each(Visit&& visit) const {
    for (int rank = 0; rank < max_board_size; ++rank) {
      for_each_bit(ranks_[rank], [&](int file) { visit(square_at(file, rank)); });
    }
  }

  /// The first square that satisfies `test`, or one off the board.
  template <class Test>
  [[nodiscard]] constexpr Square find(Test&& test) const {
    for (int rank = 0; rank < max_board_size; ++rank) {
      for (Line line = ranks_[rank]; line != 0; line &= line - 1) {
        const Square square = square_at(std::countr_zero(line), rank);
        if (test(square)) return square;
      }
    }
    return {};
  }

  template <class Test>
  [[nodiscard]] constexpr bool any(Test&& test) const {
    return find(test) != Square{};
  }

 private:
  Lines ranks_{};
};

}  // namespace taflhall::core
