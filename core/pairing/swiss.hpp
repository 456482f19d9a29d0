#pragma once

#include "core/pairing/competition.hpp"

namespace taflhall::core::pairing {

/// The leaders' pairing first and any bye last. None if a meeting or a bye would be repeated.
std::vector<Pairing> next_swiss_round(const Competition& competition);

int swiss_rounds(const Competition& competition);

}  // namespace taflhall::core::pairing
