#pragma once

#include "core/records/replay.hpp"

namespace taflhall::core::records {

/// The game as an OpenTafl .otg file. Its variations must be legal.
std::string write_otg(const RecordedGame& recorded);

}  // namespace taflhall::core::records
