#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/board/position.hpp"

namespace taflhall::core {

struct SideWords {
  std::string_view name;  // "attackers"
};

struct PieceWords {
  char symbol = '\0';  // none for a piece that the family lacks
  std::string_view name;
};

constexpr PerPiece<PieceWords> name_pieces(
    std::initializer_list<std::pair<Piece, PieceWords>> named) {
  PerPiece<PieceWords> all;
  for (const auto& [piece, piece_words] : named) all[piece] = piece_words;
  return all;
}

/// The ids that a family of games gives to things. The catalogue selects its words by them.
struct Family {
  std::string_view name;
  PerSide<SideWords> sides;
  PerPiece<PieceWords> pieces;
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
  std::vector<Piece> pieces;  // the kinds that it has, in the order of `all_pieces`
  SquareSet corners;
  SquareSet throne;
  PerSide<SquareSet> camps;
  int repetitions = 3;  // the occurrence of a position that ends the game, if any does

  [[nodiscard]] int size() const { return start.board.size(); }
};

}  // namespace taflhall::core
