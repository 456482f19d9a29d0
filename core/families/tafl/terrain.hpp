#pragma once

#include "core/board/move.hpp"
#include "core/families/tafl/options.hpp"
#include "core/rules/objection.hpp"

namespace taflhall::core::tafl {

/// What the corners and the throne have against a straight move by `piece`.
std::optional<Objection> object_to_path(const Options& options, Piece piece, Move move);

bool may_stand(const Options& options, Piece piece, Square square);

/// Whether `square` itself, whatever stands on it, is an anvil against `victim`.
bool is_hostile(const Options& options, const Board& board, Square square, Piece victim);

/// Where each piece could go from each square of an empty board. Worked out once, it leaves move
/// generation nothing to know about special squares.
class Terrain {
 public:
  explicit Terrain(const Options& options);

  [[nodiscard]] Reach reach(const Board& board, Piece piece, Square from) const {
    return board.rook_reach(from) & open_[index_of(piece)][from.index()];
  }

 private:
  std::array<std::array<Reach, max_squares>, all_pieces.size()> open_{};
};

}  // namespace taflhall::core::tafl
