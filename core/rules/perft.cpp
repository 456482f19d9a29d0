#include "core/rules/perft.hpp"

namespace taflhall::core {

std::uint64_t perft(const Rules& rules, const Position& position, int depth) {
  if (depth == 0) return 1;
  if (depth == 1) return rules.count_moves(position);
  MoveList moves;
  rules.list_moves(position, moves);
  std::uint64_t leaves = 0;
  for (const Move move : moves) {
    Position next = position;
    if (!rules.play(next, move).outcome) leaves += perft(rules, next, depth - 1);
  }
  return leaves;
}

}  // namespace taflhall::core
