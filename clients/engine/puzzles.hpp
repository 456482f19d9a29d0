#pragma once

#include "core/rules/rules.hpp"

namespace taflhall::engine {

/// Prints a variant's shipped puzzles, a line of JSON each. Throws if it has none.
void print_puzzles(const core::Rules& rules);

}  // namespace taflhall::engine
