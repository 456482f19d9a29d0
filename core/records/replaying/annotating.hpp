#pragma once

#include "core/records/replay.hpp"

namespace taflhall::core::records {

/// Gives a replayed game the rest of its record. `plies` are those of the main line's places. A
/// variation is cut, with a warning, before a move that cannot be played.
Checked<void> annotate(RecordedGame& recorded, const Record& record, const std::vector<int>& plies);

/// The refusals for passing the bounds of Annotations.
words::Phrase too_many_tags();
words::Phrase too_many_variations();
words::Phrase too_much_text();

}  // namespace taflhall::core::records
