#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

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

/// Commanders and knights are the officers of Berserk.
enum class Kind : std::uint8_t { soldier, commander, knight, king };

struct Piece {
  Kind kind;
  Side side;

  constexpr bool operator==(const Piece&) const = default;
  [[nodiscard]] constexpr bool is_officer() const {
    return kind == Kind::commander || kind == Kind::knight;
  }
};

constexpr Piece soldier_of(Side side) { return {Kind::soldier, side}; }

/// Only side two has one.
inline constexpr Piece the_king{Kind::king, Side::two};

inline constexpr auto all_pieces = std::to_array<Piece>({
    soldier_of(Side::one),
    soldier_of(Side::two),
    the_king,
    {Kind::commander, Side::one},
    {Kind::knight, Side::one},
    {Kind::commander, Side::two},
    {Kind::knight, Side::two},
});

template <class T>
struct PerPiece {
  std::array<T, 8> values{};

  constexpr T& operator[](Piece piece) { return values[place_of(piece)]; }
  constexpr const T& operator[](Piece piece) const { return values[place_of(piece)]; }
  bool operator==(const PerPiece&) const = default;

 private:
  static constexpr std::size_t place_of(Piece piece) {
    return 2 * static_cast<std::size_t>(piece.kind) + static_cast<std::size_t>(piece.side);
  }
};

class PieceSet {
 public:
  constexpr PieceSet(std::initializer_list<Piece> pieces = {}) {
    for (const Piece piece : pieces) insert(piece);
  }
  constexpr void insert(Piece piece) { members_[piece] = true; }
  constexpr void erase(Piece piece) { members_[piece] = false; }
  [[nodiscard]] constexpr bool contains(Piece piece) const { return members_[piece]; }
  bool operator==(const PieceSet&) const = default;

 private:
  PerPiece<bool> members_;
};

}  // namespace taflhall::core
