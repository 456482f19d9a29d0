#pragma once

#include "core/rules/rules.hpp"

namespace taflhall::core::puzzles {

/// The position with `side` to move, as if the other had passed.
inline Position with_turn(Position position, Side side) {
  position.turn = side;
  return position;
}

inline Position after(const Rules& rules, Position position, Move move) {
  rules.play(position, move);
  return position;
}

/// What one side could do with its next move.
struct Threats {
  int wins = 0;     // the squares on which it would win
  int victims = 0;  // the pieces that it could capture
};

inline Threats threats_of(const Rules& rules, const Position& position, Side side) {
  const Position start = with_turn(position, side);
  MoveList moves;
  rules.list_moves(start, moves);
  SquareSet wins;
  SquareSet victims;
  for (const Move move : moves) {
    Position next = start;
    const Effect effect = rules.play(next, move);
    if (effect.outcome && effect.outcome->winner == side) wins.insert(move.to);
    for (const Square square : effect.captures) {
      if (square != move.to) victims.insert(square);
    }
  }
  return {wins.count(), victims.count()};
}

}  // namespace taflhall::core::puzzles
