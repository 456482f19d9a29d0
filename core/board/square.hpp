#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace taflhall::core {

inline constexpr int min_board_size = 5;
inline constexpr int max_board_size = 19;

struct Direction {
  int files;
  int ranks;

  constexpr Direction operator-() const { return {-files, -ranks}; }
  [[nodiscard]] constexpr Direction turned() const { return {-ranks, files}; }
};

inline constexpr std::array<Direction, 4> directions{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Counted from zero: a1 is {0, 0}. It may lie off the board, as a step over the edge does.
struct Square {
  std::int8_t file = -1;
  std::int8_t rank = -1;

  constexpr auto operator<=>(const Square&) const = default;
  [[nodiscard]] constexpr int index() const { return rank * max_board_size + file; }
  [[nodiscard]] constexpr bool within(int size) const {
    return file >= 0 && rank >= 0 && file < size && rank < size;
  }
};

inline constexpr int max_squares = max_board_size * max_board_size;

constexpr Square square_at(int file, int rank) {
  return {static_cast<std::int8_t>(file), static_cast<std::int8_t>(rank)};
}

constexpr Square operator+(Square square, Direction step) {
  return square_at(square.file + step.files, square.rank + step.ranks);
}

constexpr Square operator-(Square square, Direction step) { return square + -step; }

constexpr bool are_neighbours(Square a, Square b) {
  const int files = a.file - b.file;
  const int ranks = a.rank - b.rank;
  return files * files + ranks * ranks == 1;
}

}  // namespace taflhall::core
