#pragma once

#include "core/pairing/standings.hpp"

namespace taflhall::core::pairing {

std::vector<Pairing> next_knockout_round(const Competition& competition);

/// Those who went out in the same round share a rank.
std::vector<Standing> knockout_standings(const Competition& competition);

}  // namespace taflhall::core::pairing
