#pragma once

#include "core/pairing/standings.hpp"

namespace taflhall::core::pairing {

/// Each group's members by seed, or those of the only table.
std::vector<std::vector<int>> seeded_groups(const Competition& competition);

/// The rounds before the final, or all that a single table has.
int first_stage_rounds(const Competition& competition);

/// Each group's table, with those marked who go on as things stand.
std::vector<Table> first_stage_tables(const Competition& competition);

/// Those who go on, by seed. Once the final is paired they do not change.
std::vector<int> finalists(const Competition& competition);

}  // namespace taflhall::core::pairing
