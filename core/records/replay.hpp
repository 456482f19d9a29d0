#pragma once

#include "core/records/record.hpp"
#include "core/rules/game.hpp"

namespace taflhall::core::records {

/// A game with what a record says about it: what is read from one, and what is written as one.
struct RecordedGame {
  Game game;
  std::optional<Outcome> outcome;  // the ending on the board, or else the one that is stated
  PerSide<std::string> names;
  std::string date;  // YYYY.MM.DD
  std::size_t line = 0;
  std::string event;  // these two are only written
  std::string round;
};

using Replayed = tl::expected<RecordedGame, RecordFault>;

/// Plays the record's moves under `rules`, from its own position if it has one. `played` counts the
/// moves that fit, which is how near a wrong variant came.
Replayed replay(const Record& record, const SharedRules& rules, int& played);

/// The rules that the record names or spells out, or null if it does neither.
Checked<SharedRules> rules_of(const Record& record);

}  // namespace taflhall::core::records
