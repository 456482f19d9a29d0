#pragma once

#include "core/pairing/competition.hpp"

// In each of these a seat is 0 for the pairing's first player, and 1 for its second.
namespace taflhall::core::pairing {

/// Whether it has no game without a score. A bye has none.
bool is_scored(const Pairing& pairing);

int games_scored(const Pairing& pairing);

int halves_of(const Pairing& pairing, int seat);

/// In moves. A game given up unplayed is no such win, and nor is one whose moves were not counted.
std::optional<int> shortest_win_of(const Pairing& pairing, int seat);

/// The fewer moves, of those that there are.
std::optional<int> shorter(std::optional<int> one, std::optional<int> other);

}  // namespace taflhall::core::pairing
