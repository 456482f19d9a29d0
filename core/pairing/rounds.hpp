#pragma once

#include "core/pairing/competition.hpp"

namespace taflhall::core::pairing {

/// The pairings that follow once the round is over, or none if the competition is. The same
/// competition always gives the same. There are none while a round is being played.
std::vector<Pairing> next_round(const Competition& competition);

/// The further pairs that tied knockout matches need now, whether or not the round's others are
/// over.
std::vector<Pairing> deciders_due(const Competition& competition);

/// How many rounds there will be in all, with the field as it is.
int planned_rounds(const Competition& competition);

/// How many groups a round robin's field is split into: 1 if it is too small for any.
int group_count(const Competition& competition);

}  // namespace taflhall::core::pairing
