#pragma once

#include "core/rules/rules.hpp"

namespace taflhall::core {

/// How a preset's sides scored when the engine played both, for its guide. None for other rules.
std::optional<Topic> balance_of(const Rules& rules);

}  // namespace taflhall::core
