#pragma once

#include "core/pairing/competition.hpp"

namespace taflhall::core::pairing {

/// The next round, or the whole of the next stage if it is played at once.
std::vector<Pairing> next_round_robin_rounds(const Competition& competition);

int round_robin_rounds(const Competition& competition);

}  // namespace taflhall::core::pairing
