#pragma once

#include "tests/bench/match/terms.hpp"

namespace taflhall::bench {

/// Reports each game on standard error, and the scores on standard output.
void play_match(const Terms& terms);

}  // namespace taflhall::bench
