#pragma once

#include <cstring>
#include <utility>

#include "core/board/square_set.hpp"

/// A whole board of up to 11x11 in one vector, so that a question about every square at once takes
/// a few instructions. A step over the edge can leave bits outside the board, for the caller to
/// mask.
namespace taflhall::core::network {

inline constexpr int width = 11;
inline constexpr int cell_count = width * width;

constexpr int cell_of(Square square) { return square.rank * width + square.file; }
constexpr Square square_of(int cell) { return square_at(cell % width, cell / width); }

class Cells {
 public:
  Cells() = default;
  explicit Cells(const SquareSet& squares) {
    using Lines = Line __attribute__((vector_size(lanes * sizeof(Line))));
    Lines lines;
    std::memcpy(&lines, squares.lines().data(), sizeof(lines));
    ranks_ = __builtin_convertvector(lines, Ranks);
  }
  /// None for a square that is off the board.
  explicit Cells(Square square) {
    const Ranks numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    ranks_ = reinterpret_cast<Ranks>(numbers == static_cast<std::uint16_t>(square.rank)) &
             static_cast<std::uint16_t>(bit(square.file & (lanes - 1)));
  }
  // Written out so that it is passed in memory. In a register, it would be passed in another way by
  // code that is compiled for another instruction set.
  Cells(const Cells& other) : ranks_(other.ranks_) {}  // NOLINT(modernize-use-equals-default)
  Cells& operator=(const Cells&) = default;

  Cells operator&(const Cells& other) const { return Cells(ranks_ & other.ranks_); }
  Cells operator|(const Cells& other) const { return Cells(ranks_ | other.ranks_); }
  Cells operator-(const Cells& other) const { return Cells(ranks_ & ~other.ranks_); }

  [[nodiscard]] bool any() const { return (quarter(0) | quarter(1) | quarter(2)) != 0; }
  [[nodiscard]] int count() const {
    return std::popcount(quarter(0)) + std::popcount(quarter(1)) + std::popcount(quarter(2));
  }

  template <class Visit>
  void for_each(Visit&& visit) const {
    for (int number = 0; number < 3; ++number) {
      for (std::uint64_t bits = quarter(number); bits != 0; bits &= bits - 1) {
        const int place = 64 * number + std::countr_zero(bits);
        visit(place - (lanes - width) * (place >> 4));
      }
    }
  }

  template <int Files, int Rows>
  [[nodiscard]] Cells moved() const {
    if constexpr (Files > 0) return Cells(ranks_ << Files);
    if constexpr (Files < 0) return Cells(ranks_ >> -Files);
    return lifted<Rows>(std::make_integer_sequence<int, lanes>());
  }

  /// The `open` cells that a carry from each of these would run through, towards the last file.
  [[nodiscard]] Cells carried_through(const Cells& open) const {
    const Ranks starts = ranks_ << 1 & open.ranks_;
    return Cells((((open.ranks_ + starts) ^ open.ranks_) | starts) & open.ranks_);
  }

 private:
  static constexpr int lanes = 16;
  using Ranks = std::uint16_t __attribute__((vector_size(2 * lanes)));

  explicit Cells(const Ranks& ranks) : ranks_(ranks) {}

  /// Four ranks.
  [[nodiscard]] std::uint64_t quarter(int number) const {
    using Quarters = std::uint64_t __attribute__((vector_size(sizeof(Ranks))));
    return reinterpret_cast<Quarters>(ranks_)[number];
  }

  /// Each is one window on two vectors laid end to end, which processors have an instruction for.
  template <int Rows, int... Lane>
  [[nodiscard]] Cells lifted(std::integer_sequence<int, Lane...> /*lanes*/) const {
#if defined(__x86_64__)
    if constexpr (Rows > 0) {
      return Cells(__builtin_shufflevector(Ranks{}, ranks_, (Lane + lanes - Rows)...));
    } else {
      return Cells(__builtin_shufflevector(ranks_, Ranks{}, (Lane - Rows)...));
    }
#else
    // NEON's vectors are half as long.
    using Half = std::uint16_t __attribute__((vector_size(lanes)));
    std::array<Half, 4> halves{};
    std::memcpy(&halves[1], &ranks_, sizeof(ranks_));
    constexpr int first = Rows > 0 ? 0 : 1;
    constexpr int start = Rows > 0 ? 8 - Rows : -Rows;
    const auto window = [](Half low, Half high) {
      return __builtin_shufflevector(low, high, start, start + 1, start + 2, start + 3, start + 4,
                                     start + 5, start + 6, start + 7);
    };
    const std::array<Half, 2> shifted{window(halves[first], halves[first + 1]),
                                      window(halves[first + 1], halves[first + 2])};
    Cells cells;
    std::memcpy(&cells.ranks_, shifted.data(), sizeof(ranks_));
    return cells;
#endif
  }

  Ranks ranks_{};
};

inline Cells east(const Cells& cells) { return cells.moved<1, 0>(); }
inline Cells west(const Cells& cells) { return cells.moved<-1, 0>(); }
inline Cells north(const Cells& cells) { return cells.moved<0, 1>(); }
inline Cells south(const Cells& cells) { return cells.moved<0, -1>(); }

inline Cells beside(const Cells& cells) {
  return east(cells) | west(cells) | north(cells) | south(cells);
}

inline Cells diagonal_to(const Cells& cells) {
  const Cells sideways = east(cells) | west(cells);
  return north(sideways) | south(sideways);
}

/// The cells with one of `these` on one side and one of `those` on the opposite.
inline Cells between(const Cells& these, const Cells& those) {
  return (east(these) & west(those)) | (west(these) & east(those)) | (north(these) & south(those)) |
         (south(these) & north(those));
}

/// The cells from which one of `victims` would be pinned against one of `anvils`.
inline Cells striking(const Cells& victims, const Cells& anvils) {
  return east(victims & east(anvils)) | west(victims & west(anvils)) |
         north(victims & north(anvils)) | south(victims & south(anvils));
}

/// The `open` cells in an unbroken line from one of `from`, in one direction.
template <int Files, int Rows>
Cells slide_by(const Cells& from, const Cells& open) {
  if constexpr (Files == 1) return from.carried_through(open);
  Cells reached = from.moved<Files, Rows>() & open;
  Cells way = open;
  const auto leap = [&]<int Squares>(std::integral_constant<int, Squares> /*squares*/) {
    reached = reached | (reached.moved<Files * Squares, Rows * Squares>() & way);
    way = way & way.moved<Files * Squares, Rows * Squares>();
  };
  leap(std::integral_constant<int, 1>());
  leap(std::integral_constant<int, 2>());
  leap(std::integral_constant<int, 4>());
  leap(std::integral_constant<int, 8>());
  return reached;
}

inline Cells slide(const Cells& from, const Cells& open) {
  return slide_by<1, 0>(from, open) | slide_by<-1, 0>(from, open) | slide_by<0, 1>(from, open) |
         slide_by<0, -1>(from, open);
}

/// `from`, and every `open` cell that a walk from there can reach.
inline Cells flood(const Cells& from, const Cells& open) {
  Cells flooded = from;
  for (Cells fresh = from; fresh.any();) {
    for (int step = 0; step < 3; ++step) flooded = flooded | (beside(flooded) & open);
    flooded = flooded | flooded.carried_through(open);
    fresh = (beside(flooded) & open) - flooded;
    flooded = flooded | fresh;
  }
  return flooded;
}

}  // namespace taflhall::core::network
