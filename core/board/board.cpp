#include "core/board/board.hpp"

#include <cassert>

namespace taflhall::core {
namespace {

/// Zobrist keys, from the SplitMix64 sequence.
constexpr auto piece_keys = [] {
  std::array<std::array<std::uint64_t, max_squares>, all_pieces.size()> keys{};
  std::uint64_t state = 0;
  for (auto& row : keys) {
    for (auto& key : row) {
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
  assert(piece != Piece::king || !contains(king_));
  pieces_[side_of(piece)].insert(square);
  files_[square.file] |= bit(square.rank);
  hash_ ^= piece_keys[index_of(piece)][square.index()];
  if (piece == Piece::king) king_ = square;
}

Piece Board::take(Square square) {
  assert(is_occupied(square));
  const Piece piece = *at(square);
  pieces_[side_of(piece)].erase(square);
  files_[square.file] &= ~bit(square.rank);
  hash_ ^= piece_keys[index_of(piece)][square.index()];
  if (piece == Piece::king) king_ = {};
  return piece;
}

}  // namespace taflhall::core
