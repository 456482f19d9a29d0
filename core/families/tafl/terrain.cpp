#include "core/families/tafl/terrain.hpp"

#include "core/rules/rules.hpp"

namespace taflhall::core::tafl {
namespace {

const Zone* zone_at(const Options& options, Square square) {
  if (options.corners.squares.contains(square)) return &options.corners;
  return options.throne.squares.contains(square) ? &options.throne : nullptr;
}

/// The places on a line that `piece` can go to from the one at `place`, as object_to_path() has it.
/// `corners` and `throne` are those zones' squares on the line.
Line open_along(const Options& options, Piece piece, Square from, int place, Line corners,
                Line throne) {
  Line no_passing = 0;
  Line no_stopping = 0;
  const auto add = [&](const Zone& zone, Line squares) {
    const bool is_shut_out = !zone.may_enter.contains(piece) && !zone.squares.contains(from);
    if (is_shut_out || !zone.may_pass.contains(piece)) no_passing |= squares;
    if (is_shut_out || !zone.may_stop.contains(piece)) no_stopping |= squares;
  };
  add(options.corners, corners);
  add(options.throne, throne & ~corners);
  const int size = options.start.size();
  const Line passed = slide(no_passing, place, size) | bit(place);
  return (passed << 1 | passed >> 1) & (bit(size) - 1) & ~bit(place) & ~no_stopping;
}

SquareSet by_file(const SquareSet& squares) {
  SquareSet turned;
  squares.for_each([&](Square square) { turned.insert({square.rank, square.file}); });
  return turned;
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
  const SquareSet& corners = options.corners.squares;
  const SquareSet& throne = options.throne.squares;
  const SquareSet corners_by_file = by_file(corners);
  const SquareSet throne_by_file = by_file(throne);
  for (const Piece piece : all_pieces) {
    for (int place = 0; place < size * size; ++place) {
      const Square from = square_at(place % size, place / size);
      open_[index_of(piece)][from.index()] = {
          open_along(options, piece, from, from.file, corners.rank(from.rank),
                     throne.rank(from.rank)),
          open_along(options, piece, from, from.rank, corners_by_file.rank(from.file),
                     throne_by_file.rank(from.file))};
    }
  }
}

}  // namespace taflhall::core::tafl
