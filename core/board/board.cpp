#include "core/board/board.hpp"

#include <cassert>

namespace taflhall::core {
namespace {

/// Zobrist keys, from the SplitMix64 sequence.
constexpr auto piece_keys = [] {
  PerPiece<std::array<std::uint64_t, max_squares>> keys;
  std::uint64_t state = 0;
  for (const Piece piece : all_pieces) {
    for (auto& key : keys[piece]) {
      key = state += 0x9E3779B97F4A7C15;
      key = (key ^ (key >> 30)) * 0xBF58476D1CE4E5B9;
      key = (key ^ (key >> 27)) * 0x94D049BB133111EB;
      key ^= key >> 31;
    }
  }
  return keys;
}();

}  // namespace

void Board::put(Piece piece, Square square) {
  assert(contains(square) && !is_occupied(square));
  assert(piece != the_king || !contains(king_));
  pieces_[piece.side].insert(square);
  files_[square.file] |= bit(square.rank);
  hash_ ^= piece_keys[piece][square.index()];
  if (piece.kind == Kind::king) king_ = square;
  if (piece.is_officer()) officers_.insert(piece.kind, square);
}

Piece Board::take(Square square) {
  assert(is_occupied(square));
  const Piece piece{kind_at(square), holds(Side::one, square) ? Side::one : Side::two};
  pieces_[piece.side].erase(square);
  files_[square.file] &= ~bit(square.rank);
  hash_ ^= piece_keys[piece][square.index()];
  if (piece.kind == Kind::king) king_ = {};
  if (piece.is_officer()) officers_.erase(square);
  return piece;
}

}  // namespace taflhall::core
