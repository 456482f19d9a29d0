#pragma once

#include "core/notation/fault.hpp"

namespace taflhall::core::tafl {

/// Refuses by name the pieces of OpenTafl's notation that taflhall cannot play.
Checked<void> refuse_unplayable_pieces(std::string_view position);

}  // namespace taflhall::core::tafl
