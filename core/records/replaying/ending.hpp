#pragma once

#include "core/records/record.hpp"

namespace taflhall::core::records {

/// How the game that was played from `record` ended: as the board shows, or else as the record
/// states. It adds a warning for what it passes over or assumes.
tl::expected<std::optional<Outcome>, RecordFault> ending_of(const Record& record, const Game& game,
                                                            std::vector<RecordFault>& warnings);

words::Phrase unclear_result(std::string_view text);

}  // namespace taflhall::core::records
