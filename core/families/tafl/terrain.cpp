#include "core/families/tafl/terrain.hpp"

#include "core/rules/rules.hpp"

namespace taflhall::core::tafl {
namespace {

/// Whether a piece is inside `zone` only until it first steps out of it.
bool is_separate(const Options& options, const Zone& zone) {
  return options.camps_are_separate && &zone != &options.corners && &zone != &options.throne;
}

/// One rank or file: the squares of each of the options' zones.
using ZoneLines = std::array<Line, 4>;

/// The places on a line that `piece` can go to from the one at `place`, as object_to_path() has it.
Line open_along(const Options& options, Piece piece, int place, const ZoneLines& lines) {
  const int size = options.start.size();
  Line no_passing = 0;
  Line no_stopping = 0;
  Line claimed = 0;
  for (std::size_t number = 0; number < lines.size(); ++number) {
    const Zone& zone = *options.zones()[number];
    const Line squares = lines[number] & ~claimed;
    claimed |= squares;
    Line shut = zone.may_enter.contains(piece) ? 0 : squares;
    if ((lines[number] & bit(place)) != 0)
      shut &= is_separate(options, zone) ? ~slide(~lines[number], place, size) : 0;
    no_passing |= zone.may_pass.contains(piece) ? shut : squares;
    no_stopping |= zone.may_stop.contains(piece) ? shut : squares;
  }
  if (const int limit = options.speed_limits[piece]; limit > 0)
    no_passing |= bit(std::min(place + limit, size)) | bit(place) >> limit;
  const Line passed = slide(no_passing, place, size) | bit(place);
  return (passed << 1 | passed >> 1) & (bit(size) - 1) & ~bit(place) & ~no_stopping;
}

/// Whether `zone` keeps out a piece that arrives at the end of `move`.
bool shuts_out(const Options& options, const Zone& zone, Piece piece, Move move) {
  if (zone.may_enter.contains(piece)) return false;
  if (!is_separate(options, zone)) return !zone.squares.contains(move.from);
  const Direction step = direction_of(move);
  Square square = move.from;
  while (square != move.to && zone.squares.contains(square)) square = square + step;
  return square != move.to;
}

}  // namespace

const Zone* zone_at(const Options& options, Square square) {
  if (!square.within(max_board_size)) return nullptr;
  for (const Zone* zone : options.zones()) {
    if ((zone->squares.rank(square.rank) & bit(square.file)) != 0) return zone;
  }
  return nullptr;
}

std::optional<Objection> object_to_path(const Options& options, Piece piece, Move move) {
  const Direction step = direction_of(move);
  int length = 1;
  for (Square square = move.from + step; square != move.to; square = square + step) {
    if (length++ == options.speed_limits[piece])
      return Objection{Objection::Kind::too_far, move.to};
    const Zone* zone = zone_at(options, square);
    if (zone != nullptr &&
        (!zone->may_pass.contains(piece) || shuts_out(options, *zone, piece, {move.from, square})))
      return Objection{Objection::Kind::may_not_pass, square};
  }
  return object_to_landing(options, piece, move);
}

std::optional<Objection> object_to_landing(const Options& options, Piece piece, Move move) {
  const Zone* zone = zone_at(options, move.to);
  if (zone == nullptr ||
      (zone->may_stop.contains(piece) && !shuts_out(options, *zone, piece, move)))
    return std::nullopt;
  const bool kings_only = piece != king && zone->may_stop == PieceSet{king};
  return Objection{kings_only ? Objection::Kind::kings_square : Objection::Kind::may_not_stop,
                   move.to};
}

bool may_stand(const Options& options, Piece piece, Square square) {
  const Zone* zone = zone_at(options, square);
  return zone == nullptr || zone->may_stop.contains(piece);
}

bool is_hostile(const Options& options, const Board& board, Square square, Piece victim) {
  const Zone* zone = zone_at(options, square);
  if (zone == nullptr) return false;
  if (zone == &options.camps_of(victim.side) && options.shelters.contains(square)) return false;
  return (board.is_occupied(square) ? zone->hostile_when_held : zone->hostile_when_empty)
      .contains(victim);
}

Terrain::Terrain(const Options& options) {
  std::array<ZoneLines, max_board_size> ranks{};
  std::array<ZoneLines, max_board_size> files{};
  for (std::size_t number = 0; number < options.zones().size(); ++number) {
    options.zones()[number]->squares.for_each([&](Square square) {
      ranks[square.rank][number] |= bit(square.file);
      files[square.file][number] |= bit(square.rank);
    });
  }
  const int size = options.start.size();
  for (int rank = 0; rank < size; ++rank) {
    ordinary_.rank(rank) = bit(size) - 1;
    for (const Line special : ranks[rank]) ordinary_.rank(rank) &= ~special;
  }
  for (const Piece piece : pieces_in(options.start)) {
    for (int place = 0; place < size * size; ++place) {
      const Square from = square_at(place % size, place / size);
      open_[piece][from.index()] = {open_along(options, piece, from.file, ranks[from.rank]),
                                    open_along(options, piece, from.rank, files[from.file])};
    }
  }
}

}  // namespace taflhall::core::tafl
