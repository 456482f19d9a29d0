#include "core/pairing/field.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace taflhall::core::pairing {

std::vector<int> everyone(const Competition& competition) {
  std::vector<int> entrants(competition.entrants.size());
  std::iota(entrants.begin(), entrants.end(), 0);
  return entrants;
}

int starters(const Competition& competition) {
  if (competition.pairings.empty()) return static_cast<int>(competition.entrants.size());
  int last_seed = 0;  // who never sits out the first round
  for (const Pairing& pairing : competition.pairings) {
    if (pairing.round > 1) break;
    last_seed = std::max({last_seed, pairing.first, pairing.second.value_or(0)});
  }
  return last_seed + 1;
}

bool is_withdrawn_by(const Competition& competition, int entrant, int round) {
  const Entrant& player = competition.entrants[entrant];
  return player.is_withdrawn && player.withdrawn_in <= round;
}

int rounds_for_all_to_meet(int players) {
  if (players < 2) return 0;
  return players % 2 == 0 ? players - 1 : players;
}

int rounds_to_find_winner(int players) {
  return std::countr_zero(std::bit_ceil(static_cast<unsigned>(players)));
}

}  // namespace taflhall::core::pairing
