#pragma once

#include <chrono>

#include <tl/expected.hpp>

#include "protocol/messages.hpp"

/// Time controls and times, as people write them.
namespace taflhall::cli {

/// "5+3" is minutes and seconds of increment, and "3d" is days a move.
tl::expected<protocol::TimeControl, std::string> parse_clock(std::string_view typed);

/// "5+3 rated", "3d a move", or nothing for a casual game with no clock.
std::string terms_text(const std::optional<protocol::TimeControl>& clock, bool rated);

/// "4:58", "1:30:00" or "2d 23h". It rounds up, so 0:00 means that the time has run out.
std::string time_text(std::chrono::milliseconds time);

}  // namespace taflhall::cli
