#include "core/families/tafl/formations.hpp"

#include <boost/container/static_vector.hpp>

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

/// Whether a few sweeps reach the king with nothing taken. They nearly always do, and are quicker
/// than going square by square.
bool is_plainly_open(SquareSet flooded, SquareSet walls, const Options& options,
                     const Board& board) {
  constexpr int sweeps = 6;
  for (int rank = 0; rank < board.size(); ++rank)
    walls.rank(rank) |= options.corners.squares.rank(rank);
  for (int sweep = 0; sweep < sweeps && spread(flooded, walls, board.size()); ++sweep) {
    if (flooded.contains(board.king())) return true;
  }
  return false;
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
  if (is_plainly_open(flooded, soldiers, options, board)) return false;

  const auto can_strike_from = [&](Square hammer, Square anvil) {
    return flooded.contains(hammer) && may_stand(options, attacker, hammer) &&
           (flooded.contains(anvil) || is_hostile(options, board, anvil, defender));
  };
  // A soldier can only become open to capture when a square beside him is reached. So each square
  // is visited once, and the flood goes on through any neighbour that it lays open.
  boost::container::static_vector<Square, max_squares> unvisited;
  flooded.for_each([&](Square square) { unvisited.push_back(square); });
  while (!unvisited.empty()) {
    const Square reached = unvisited.back();
    unvisited.pop_back();
    for (const Direction step : directions) {
      const Square next = reached + step;
      if (!board.contains(next) || flooded.contains(next) || options.corners.squares.contains(next))
        continue;
      if (next == board.king()) return false;
      const Square beyond = next + step;
      if (soldiers.contains(next) && !can_strike_from(reached, beyond) &&
          !can_strike_from(beyond, reached))
        continue;
      flooded.insert(next);
      unvisited.push_back(next);
    }
  }
  return true;
}

}  // namespace taflhall::core::tafl
