#pragma once

#include "core/pairing/tally.hpp"

namespace taflhall::core::pairing {

/// The table of those entrants, by points and then by the format's tie-breaks. Those whom nothing
/// separates share a rank, and keep the order in which they were given.
std::vector<Standing> ranked(const std::vector<int>& entrants, const Tallies& tallies,
                             Format format);

}  // namespace taflhall::core::pairing
