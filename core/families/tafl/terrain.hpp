#pragma once

#include "core/board/move.hpp"
#include "core/families/tafl/options.hpp"
#include "core/rules/objection.hpp"

namespace taflhall::core::tafl {

/// Null for an ordinary square.
const Zone* zone_at(const Options& options, Square square);

/// What the special squares and the speed limits have against a slide by `piece`.
std::optional<Objection> object_to_path(const Options& options, Piece piece, Move move);
/// The same for its last square alone, which is all that a jump touches.
std::optional<Objection> object_to_landing(const Options& options, Piece piece, Move move);

bool may_stand(const Options& options, Piece piece, Square square);

/// Whether `square` itself, whatever stands on it, is an anvil against `victim`.
bool is_hostile(const Options& options, const Board& board, Square square, Piece victim);

/// Where each piece could go from each square of an empty board. Worked out once, it leaves move
/// generation nothing to know about special squares or speed limits.
class Terrain {
 public:
  explicit Terrain(const Options& options);

  [[nodiscard]] Reach reach(const Board& board, Piece piece, Square from) const {
    return board.rook_reach(from) & open_[piece][from.index()];
  }

 private:
  PerPiece<std::array<Reach, max_squares>> open_;
};

}  // namespace taflhall::core::tafl
