#include "core/families/tafl/captures.hpp"

#include <algorithm>

#include "core/families/tafl/terrain.hpp"
#include "core/rules/rules.hpp"

namespace taflhall::core::tafl {
namespace {

bool is_hammer(const Options& options, Piece piece) {
  return piece != king || options.king_arms == KingArms::both ||
         options.king_arms == KingArms::hammer;
}

bool is_anvil(const Options& options, const Board& board, Square square, Piece victim) {
  const bool king_stands_by = square == board.king() && options.king_arms != KingArms::both &&
                              options.king_arms != KingArms::anvil;
  return (board.holds(opponent(victim.side), square) && !king_stands_by) ||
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
    case KingStrength::on_throne: return throne.contains(square);
    case KingStrength::nowhere: break;
  }
  return false;
}

/// `victim` stands between an attacker and the king on his throne, who has attackers on his other
/// three sides.
bool is_linnaean(const Options& options, const Board& board, Square victim, Square beyond) {
  return options.linnaean_capture && beyond == board.king() &&
         options.throne.squares.contains(beyond) && board.holds(defenders, victim) &&
         std::ranges::all_of(directions, [&](Direction step) {
           return beyond + step == victim || board.holds(attackers, beyond + step);
         });
}

/// Two officers take even a strong king, and so do one and a corner, unless he is on his throne.
bool officers_close_on_king(const Options& options, const Board& board, Square arrival) {
  const Square at = board.king();
  const Square beyond = at + direction_of({arrival, at});
  const auto is_officer = [&](Square square) {
    return board.holds(attackers, square) && board.kind_at(square) != Kind::soldier;
  };
  return is_officer(arrival) && !options.throne.squares.contains(at) &&
         (is_officer(beyond) ||
          (options.corners.squares.contains(beyond) && is_hostile(options, board, beyond, king)));
}

/// Adds the run of pieces along an edge that includes `member`, if it is walled in.
void find_shieldwall(const Options& options, const Board& board, Square member, Direction inland,
                     Captures& captures) {
  const Side victims = board.holds(attackers, member) ? attackers : defenders;
  const auto is_captor = [&](Square square) {
    return board.holds(opponent(victims), square) &&
           (square != board.king() || options.king_arms != KingArms::none);
  };
  const auto closes = [&](Square end) {
    return is_captor(end) || (options.shieldwall == Shieldwall::also_against_corner &&
                              options.corners.squares.contains(end));
  };
  const Direction along = inland.turned();
  Square first = member;
  while (board.holds(victims, first - along)) first = first - along;
  Square end = first;
  for (; board.holds(victims, end); end = end + along) {
    if (!is_captor(end + inland)) return;
  }
  if (end == first + along || !closes(first - along) || !closes(end)) return;
  for (Square square = first; square != end; square = square + along) {
    if (square != board.king()) captures.push_back(square);
  }
}

}  // namespace

void find_captures(const Options& options, const Board& board, Piece hammer, Move move,
                   Captures& captures) {
  const Square arrival = move.to;
  const Side enemy = opponent(hammer.side);
  if (hammer.kind != Kind::soldier && options.jump_of(hammer.kind) == Jump::capturing) {
    const Square passed = move.from + direction_of(move);
    if (board.holds(enemy, passed)) captures.push_back(passed);
  }
  if (!is_hammer(options, hammer)) return;
  for (const Direction step : directions) {
    const Square victim = arrival + step;
    if (!board.holds(enemy, victim)) continue;
    const Piece piece{board.kind_at(victim), enemy};
    if (piece != king && (is_anvil(options, board, victim + step, piece) ||
                          is_linnaean(options, board, victim, victim + step))) {
      captures.push_back(victim);
    }
    if (options.shieldwall == Shieldwall::none) continue;
    for (const Direction outward : {step.turned(), -step.turned()}) {
      if (!board.contains(victim + outward))
        find_shieldwall(options, board, victim, -outward, captures);
    }
    if (!options.shieldwall_needs_flank && !board.contains(victim + step))
      find_shieldwall(options, board, victim, -step, captures);
  }
  if (captures.size() < 2) return;
  std::sort(captures.begin(), captures.end());
  captures.erase(std::unique(captures.begin(), captures.end()), captures.end());
}

bool captures_king(const Options& options, const Board& board, Square arrival) {
  const Square at = board.king();
  return are_neighbours(arrival, at) && board.holds(attackers, arrival) &&
         (closes_on_king(options, board, direction_of({at, arrival})) ||
          officers_close_on_king(options, board, arrival));
}

bool closes_on_king(const Options& options, const Board& board, Direction step) {
  const Square at = board.king();
  if (!is_strong(options, at)) return is_anvil(options, board, at - step, king);
  return std::ranges::all_of(
      std::array{-step, step.turned(), -step.turned()}, [&](Direction other) {
        return board.contains(at + other)
                   ? is_anvil(options, board, at + other, king)
                   : options.king_strength == KingStrength::everywhere_but_edge;
      });
}

}  // namespace taflhall::core::tafl
