#include "core/tafl/captures.hpp"

#include <algorithm>

#include "core/tafl/terrain.hpp"

namespace taflhall::core::tafl {
namespace {

bool is_hammer(const Options& options, Piece piece) {
  return piece != king || options.king_arms == KingArms::both ||
         options.king_arms == KingArms::hammer;
}

bool is_anvil(const Options& options, const Board& board, Square square, Piece victim) {
  const bool king_stands_by = square == board.king() && options.king_arms != KingArms::both &&
                              options.king_arms != KingArms::anvil;
  return (board.holds(opponent(side_of(victim)), square) && !king_stands_by) ||
         is_hostile(options, board, square, victim);
}

bool is_strong(const Options& options, Square square) {
  const SquareSet& throne = options.throne.squares;
  switch (options.king_strength) {
    case KingStrength::everywhere:
    case KingStrength::everywhere_but_edge: return true;
    case KingStrength::near_throne:
      return throne.contains(square) || std::ranges::any_of(directions, [&](Direction step) {
               return throne.contains(square + step);
             });
    case KingStrength::nowhere: break;
  }
  return false;
}

}  // namespace

void find_sandwiched(const Options& options, const Board& board, Square arrival,
                     Captures& captures) {
  const Piece hammer = *board.at(arrival);
  if (!is_hammer(options, hammer)) return;
  const Side enemy = opponent(side_of(hammer));
  for (const Direction step : directions) {
    const Square victim = arrival + step;
    if (board.holds(enemy, victim) && victim != board.king() &&
        is_anvil(options, board, victim + step, soldier_of(enemy))) {
      captures.push_back(victim);
    }
  }
}

bool captures_king(const Options& options, const Board& board, Square arrival) {
  const Square at = board.king();
  if (!are_neighbours(arrival, at) || !board.holds(attackers, arrival)) return false;
  if (!is_strong(options, at)) {
    return is_anvil(options, board, at + Direction{at.file - arrival.file, at.rank - arrival.rank},
                    king);
  }
  return std::ranges::all_of(directions, [&](Direction step) {
    return board.contains(at + step) ? is_anvil(options, board, at + step, king)
                                     : options.king_strength == KingStrength::everywhere_but_edge;
  });
}

}  // namespace taflhall::core::tafl
