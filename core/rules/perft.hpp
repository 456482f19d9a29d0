#pragma once

#include "core/rules/rules.hpp"

namespace taflhall::core {

/// The number of move sequences of length `depth`. Repetition is ignored, and a finished game has
/// no moves.
std::uint64_t perft(const Rules& rules, const Position& position, int depth);

}  // namespace taflhall::core
