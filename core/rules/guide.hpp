#pragma once

#include <vector>

#include "core/board/move.hpp"
#include "core/board/position.hpp"
#include "words/phrase.hpp"

namespace taflhall::core {

/// A move that shows a rule at work.
struct Example {
  Position position;
  Move move;
};

struct Topic {
  words::Phrase title;
  words::Phrase text;
  std::optional<Example> example;
};

/// The rules in a player's words. It is made from the options, so it cannot disagree with them.
struct Guide {
  words::Phrase summary;
  std::vector<Topic> topics;
};

using Squares = std::initializer_list<Square>;

inline Position arrange(int size, Side turn, Squares side_one, Squares side_two, Square king = {}) {
  Position position{Board(size), turn};
  for (const Square square : side_one) position.board.put(soldier_of(Side::one), square);
  for (const Square square : side_two) position.board.put(soldier_of(Side::two), square);
  if (position.board.contains(king)) position.board.put(the_king, king);
  return position;
}

}  // namespace taflhall::core
