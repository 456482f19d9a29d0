#pragma once

#include "clients/cli/term/console.hpp"
#include "protocol/messages.hpp"

namespace taflhall::cli {

/// A chance from 0 to 1 as a whole number of `parts`, such as 100.
int share_of(double chance, int parts);

/// A bar of the two sides' chances, who leads and by how much, the best line and the next best
/// moves.
Block draw_evaluation(const protocol::Variant& variant, const protocol::Evaluation& evaluation,
                      const Display& display);

}  // namespace taflhall::cli
