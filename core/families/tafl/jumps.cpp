#include "core/families/tafl/jumps.hpp"

#include "core/families/tafl/terrain.hpp"

namespace taflhall::core::tafl {

Reach jumps_from(const Options& options, const Board& board, Piece piece, Square from) {
  const Jump jump = options.jump_of(piece.kind);
  if (jump == Jump::none) return {};
  const auto is_restricted = [&](Square square) {
    const Zone* zone = zone_at(options, square);
    return zone != nullptr && zone != &options.camps_of(opponent(piece.side));
  };
  Reach jumps;
  for (const Direction step : directions) {
    const Square over = from + step;
    const Square to = over + step;
    if (board.at(over) == soldier_of(opponent(piece.side)) && board.contains(to) &&
        !board.is_occupied(to) && !object_to_landing(options, piece, {from, to}) &&
        (jump != Jump::restricted || is_restricted(from) || is_restricted(to)))
      jumps.insert(from, to);
  }
  return jumps;
}

}  // namespace taflhall::core::tafl
