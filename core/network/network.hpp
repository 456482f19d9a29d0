#pragma once

#include "core/network/survey.hpp"

/// A learned evaluation. One hidden layer feeds both the value of a position and a rating of each
/// move. The same shape holds floats for the trainer and integers for play.
namespace taflhall::core::network {

inline constexpr int hidden_size = 128;

/// The inputs: each piece by its cell, each soldier by where he stands from the king, and measures.
namespace input {

inline constexpr int offsets_across = 2 * width - 1;
inline constexpr int first_offset = role_count * cell_count;
inline constexpr int first_measure = first_offset + 2 * offsets_across * offsets_across;
inline constexpr int bias = first_measure + measure_count;
inline constexpr int count = bias + 1;

constexpr int piece(int role, int cell) { return role * cell_count + cell; }

constexpr int offset(int role, int cell, int kings_cell) {
  const auto widened = [](int narrow) {
    return narrow + narrow / width * (offsets_across - width);
  };
  return first_offset + role * offsets_across * offsets_across + widened(cell) +
         widened(cell_count - 1 - kings_cell);
}

}  // namespace input

/// The two ends of a move, which are rated apart and added.
inline constexpr int origin = 0;
inline constexpr int destination = 1;

template <class Number>
struct alignas(64) Weights {
  using Row = std::array<Number, hidden_size>;
  template <class T>
  using ByEndAndRole = std::array<std::array<T, role_count>, 2>;

  std::array<Row, input::count> inputs;
  PerSide<Row> value;  // for side one, by the side to move
  ByEndAndRole<std::array<Row, cell_count>> cell_ratings;
  ByEndAndRole<std::array<Number, 1 << trait_count>> trait_ratings;
};

/// A `.net` file is these bytes, little-endian.
using Network = Weights<std::int16_t>;

/// What stands for 1 in each integer weight, and in a hidden unit's sum.
inline constexpr int weight_unit = 1024;
/// A hidden unit gives the square of its sum, held between 0 and 1. This stands for 1 there.
inline constexpr int activation_unit = 256;

}  // namespace taflhall::core::network
