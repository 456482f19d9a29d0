#include "core/pairing/scores.hpp"

#include <algorithm>

namespace taflhall::core::pairing {

bool is_scored(const Pairing& pairing) { return !pairing.second || games_scored(pairing) == 2; }

int games_scored(const Pairing& pairing) {
  return static_cast<int>(
      std::ranges::count_if(pairing.legs, [](const Leg& leg) { return leg.score.has_value(); }));
}

int halves_of(const Pairing& pairing, int seat) {
  int halves = 0;
  for (const Leg& leg : pairing.legs) {
    if (leg.score) halves += leg.score->halves[seat];
  }
  return halves;
}

std::optional<int> shortest_win_of(const Pairing& pairing, int seat) {
  std::optional<int> shortest;
  for (const Leg& leg : pairing.legs) {
    if (!leg.score || leg.score->is_forfeit || leg.score->moves == 0) continue;
    const auto& halves = leg.score->halves;
    if (halves[seat] > halves[1 - seat]) shortest = shorter(shortest, leg.score->moves);
  }
  return shortest;
}

std::optional<int> shorter(std::optional<int> one, std::optional<int> other) {
  if (one && other) return std::min(one, other);
  return one ? one : other;
}

}  // namespace taflhall::core::pairing
