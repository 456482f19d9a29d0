#pragma once

#include <string>
#include <string_view>

#include "core/board/position.hpp"

namespace taflhall::core {

struct SideWords {
  std::string_view name;  // "attackers"
};

struct PieceWords {
  char symbol = '\0';  // none for a piece that the family lacks
  std::string_view name;
};

/// The ids that a family of games gives to things. The catalogue selects its words by them.
struct Family {
  std::string_view name;
  PerSide<SideWords> sides;
  std::array<PieceWords, all_pieces.size()> pieces;
  bool has_hands;
  bool has_fatal_moves;

  [[nodiscard]] constexpr std::optional<Side> side_named(std::string_view text) const {
    for (const Side side : both_sides) {
      if (sides[side].name == text) return side;
    }
    return std::nullopt;
  }
};

/// What it takes to name and draw a variant.
struct Profile {
  std::string id;
  std::string name;
  const Family& family;
  Position start;
  SquareSet corners;
  SquareSet throne;

  [[nodiscard]] int size() const { return start.board.size(); }
};

}  // namespace taflhall::core
