#pragma once

#include "core/records/record.hpp"

namespace taflhall::core::records {

/// A game with what a record says about it: what is read from one, and what is written as one.
struct RecordedGame {
  Game game;
  std::optional<Outcome> outcome;  // the ending on the board, or else the one that is stated
  PerSide<std::string> names;
  std::string date;  // YYYY.MM.DD
  Annotations annotations;
  std::size_t line = 0;  // these two are only read
  std::vector<RecordFault> warnings;
};

using Replayed = tl::expected<RecordedGame, RecordFault>;

/// Plays the record's moves under `rules`, from its own position if it has one.
Replayed replay(const Record& record, const SharedRules& rules);

/// How well the main line alone fits some rules.
struct Trial {
  int played = 0;
  std::optional<RecordFault> fault;
  bool is_reversed = false;  // it has the other side begin
};

Trial try_main_line(const Record& record, const SharedRules& rules);

}  // namespace taflhall::core::records
