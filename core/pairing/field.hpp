#pragma once

#include "core/pairing/competition.hpp"

namespace taflhall::core::pairing {

/// Their numbers, by seed.
std::vector<int> everyone(const Competition& competition);

/// How many had entered when the first round was paired, or have so far.
int starters(const Competition& competition);

/// Whether they withdrew before the round after that one was paired.
bool is_withdrawn_by(const Competition& competition, int entrant, int round);

/// How many rounds it takes for so many players to meet each other.
int rounds_for_all_to_meet(int players);

/// How many it takes to halve so many players down to one.
int rounds_to_find_winner(int players);

}  // namespace taflhall::core::pairing
