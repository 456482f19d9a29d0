#include "core/families/tafl/formations.hpp"

#include "core/families/tafl/terrain.hpp"

namespace taflhall::core::tafl {
namespace {

/// Spreads `flooded` by one sweep through all but `walls`, and says whether it grew.
bool spread(SquareSet& flooded, const SquareSet& walls, int size) {
  bool grew = false;
  for (int rank = 0; rank < size; ++rank) {
    const Line before = flooded.rank(rank);
    const Line reached = before << 1 | before >> 1 | (rank > 0 ? flooded.rank(rank - 1) : 0) |
                         (rank + 1 < size ? flooded.rank(rank + 1) : 0);
    flooded.rank(rank) |= reached & ~walls.rank(rank) & (bit(size) - 1);
    grew |= flooded.rank(rank) != before;
  }
  return grew;
}

/// Whether some defender has a straight way out. Nearly always one has, which saves the flood.
bool sees_an_edge(const Board& board) {
  Line covered_from_below = 0;
  Line uncovered_above = 0;
  for (int rank = 0; rank < board.size(); ++rank) {
    const Line besiegers = board.pieces(attackers).rank(rank);
    const Line besieged = board.pieces(defenders).rank(rank);
    const Line left_of_all = (besiegers & -besiegers) - 1;
    if (besieged > besiegers || (besieged & (left_of_all | ~covered_from_below)) != 0) return true;
    covered_from_below |= besiegers;
    uncovered_above = (uncovered_above & ~besiegers) | besieged;
  }
  return uncovered_above != 0;
}

bool touches_edge(const SquareSet& squares, int size) {
  Line any_rank = 0;
  for (int rank = 0; rank < size; ++rank) any_rank |= squares.rank(rank);
  return (squares.rank(0) | squares.rank(size - 1) | (any_rank & (bit(0) | bit(size - 1)))) != 0;
}

}  // namespace

bool is_encircled(const Board& board) {
  if (sees_an_edge(board)) return false;
  SquareSet flooded = board.pieces(defenders);
  while (!touches_edge(flooded, board.size())) {
    if (!spread(flooded, board.pieces(attackers), board.size())) return true;
  }
  return false;
}

bool has_edge_fort(const Options& options, const Board& board) {
  SquareSet soldiers = board.pieces(defenders);
  soldiers.erase(board.king());
  SquareSet flooded = board.pieces(attackers);

  const auto can_be_taken = [&](Square soldier) {
    return std::ranges::any_of(directions, [&](Direction step) {
      const Square hammer = soldier + step;
      const Square anvil = soldier - step;
      return flooded.contains(hammer) && may_stand(options, attacker, hammer) &&
             (flooded.contains(anvil) || is_hostile(options, board, anvil, defender));
    });
  };
  for (;;) {
    SquareSet walls = soldiers;
    options.corners.squares.for_each([&](Square corner) { walls.insert(corner); });
    while (spread(flooded, walls, board.size())) {
      if (flooded.contains(board.king())) return false;
    }
    const Square weak_point = soldiers.find(can_be_taken);
    if (!board.contains(weak_point)) return true;
    soldiers.erase(weak_point);
  }
}

}  // namespace taflhall::core::tafl
