#pragma once

#include "core/records/record.hpp"

namespace taflhall::core::records {

/// What came of playing one of a record's lines.
struct Played {
  /// The game's ply at each of the line's places, as far as its moves were sound.
  std::vector<int> plies;
  std::optional<RecordFault> fault;
  bool passed_repetition = false;
};

/// Plays on from the game's position, and stops before a move that is illegal or wrongly marked.
Played play_line(Game& game, const std::vector<RecordedMove>& moves);

}  // namespace taflhall::core::records
