#include "core/families/tafl/terrain.hpp"

#include "core/rules/rules.hpp"

namespace taflhall::core::tafl {
namespace {

const Zone* zone_at(const Options& options, Square square) {
  if (options.corners.squares.contains(square)) return &options.corners;
  return options.throne.squares.contains(square) ? &options.throne : nullptr;
}

}  // namespace

std::optional<Objection> object_to_path(const Options& options, Piece piece, Move move) {
  using Kind = Objection::Kind;
  const auto shuts_out = [&](const Zone& zone) {
    return !zone.may_enter.contains(piece) && !zone.squares.contains(move.from);
  };
  const Direction step = direction_of(move);
  for (Square square = move.from + step; square != move.to; square = square + step) {
    const Zone* zone = zone_at(options, square);
    if (zone != nullptr && (!zone->may_pass.contains(piece) || shuts_out(*zone))) {
      return Objection{Kind::may_not_pass, square};
    }
  }
  const Zone* zone = zone_at(options, move.to);
  if (zone == nullptr || (zone->may_stop.contains(piece) && !shuts_out(*zone))) return std::nullopt;
  const bool kings_only = piece != king && zone->may_stop == PieceSet{king};
  return Objection{kings_only ? Kind::kings_square : Kind::may_not_stop, move.to};
}

bool may_stand(const Options& options, Piece piece, Square square) {
  const Zone* zone = zone_at(options, square);
  return zone == nullptr || zone->may_stop.contains(piece);
}

bool is_hostile(const Options& options, const Board& board, Square square, Piece victim) {
  const Zone* zone = zone_at(options, square);
  if (zone == nullptr) return false;
  return (board.is_occupied(square) ? zone->hostile_when_held : zone->hostile_when_empty)
      .contains(victim);
}

Terrain::Terrain(const Options& options) {
  const int size = options.start.size();
  for (const Piece piece : all_pieces) {
    for (int place = 0; place < size * size; ++place) {
      const Square from = square_at(place % size, place / size);
      Reach& open = open_[index_of(piece)][from.index()];
      Board(size).rook_reach(from).for_each(from, [&](Square to) {
        if (object_to_path(options, piece, {from, to})) return;
        if (to.rank == from.rank) open.files |= bit(to.file);
        if (to.file == from.file) open.ranks |= bit(to.rank);
      });
    }
  }
}

}  // namespace taflhall::core::tafl
