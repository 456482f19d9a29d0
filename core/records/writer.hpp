#pragma once

#include "core/records/replay.hpp"

namespace taflhall::core::records {

inline constexpr std::string_view compiler_name = "taflhall";

/// The game as an OpenTafl .otg file.
std::string write_otg(const RecordedGame& recorded);

/// Undoes the %XX with which write_otg keeps text from ending its tag.
std::string unescape(std::string_view value);

}  // namespace taflhall::core::records
