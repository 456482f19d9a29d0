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

  /// By the index of the square that it starts from.
  [[nodiscard]] const std::array<Reach, max_squares>& open_to(Piece piece) const {
    return open_[piece];
  }

  /// Whether a piece of `side` has an empty, ordinary square beside it on its rank. Nearly always
  /// one has, which proves cheaply that the side can move.
  [[nodiscard]] bool has_sidestep(const Board& board, Side side) const {
    for (int rank = 0; rank < board.size(); ++rank) {
      const Line own = board.pieces(side).rank(rank);
      const Line empty = ordinary_.rank(rank) & ~(own | board.pieces(opponent(side)).rank(rank));
      if (((own << 1 | own >> 1) & empty) != 0) return true;
    }
    return false;
  }

 private:
  SquareSet ordinary_;
  PerPiece<std::array<Reach, max_squares>> open_;
};

}  // namespace taflhall::core::tafl
