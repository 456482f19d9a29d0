#pragma once

#include <array>
#include <cstdint>

namespace taflhall::core {

/// Attackers and gold are side one; defenders and silver are side two. Either may move first.
enum class Side : std::uint8_t { one, two };

inline constexpr std::array both_sides{Side::one, Side::two};

constexpr Side opponent(Side side) { return side == Side::one ? Side::two : Side::one; }

template <class T>
struct PerSide {
  std::array<T, 2> values{};

  constexpr T& operator[](Side side) { return values[static_cast<std::size_t>(side)]; }
  constexpr const T& operator[](Side side) const { return values[static_cast<std::size_t>(side)]; }
  bool operator==(const PerSide&) const = default;
};

/// The king belongs to side two.
enum class Piece : std::uint8_t { soldier_one, soldier_two, king };

inline constexpr std::array all_pieces{Piece::soldier_one, Piece::soldier_two, Piece::king};

constexpr std::size_t index_of(Piece piece) { return static_cast<std::size_t>(piece); }

constexpr Side side_of(Piece piece) { return piece == Piece::soldier_one ? Side::one : Side::two; }

constexpr Piece soldier_of(Side side) {
  return side == Side::one ? Piece::soldier_one : Piece::soldier_two;
}

}  // namespace taflhall::core
