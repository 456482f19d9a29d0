#pragma once

#include "core/endings/verdict.hpp"
#include "core/rules/rules.hpp"

namespace taflhall::core::endings {

/// The exact verdict on two, three or four Fidchell pieces against one on the 7x7 board, given how
/// near the draw for want of a capture is. It knows nothing of repetition.
///
/// Any thread may ask. The first question about a balance solves it, and all three then hold 4 MB.
/// Two against two and three against two are left out, since they have next to nothing to win.
std::optional<Verdict> probe(const Rules& rules, const Position& position);

}  // namespace taflhall::core::endings
