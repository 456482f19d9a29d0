#pragma once

#include "core/notation/rules_string.hpp"

/// The parts of OpenTafl's notation that taflhall cannot play. Each is refused by name, unless it
/// has no effect on a game of a king and soldiers.
namespace taflhall::core::tafl {

Checked<void> refuse_unplayable_pieces(std::string_view position);

/// Takes those keys out of `entries`.
Checked<void> refuse_unplayable_keys(RulesEntries& entries, int board_size);

}  // namespace taflhall::core::tafl
