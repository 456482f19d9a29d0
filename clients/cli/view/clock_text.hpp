#pragma once

#include <chrono>

#include <tl/expected.hpp>

#include "protocol/messages.hpp"

/// Time controls and times, as people write them.
namespace taflhall::cli {

/// "5+3" is minutes and seconds of increment, "10+3x30" minutes and three periods of 30 seconds,
/// "3d" days a move, and "3d+6h/2d" a bank, its increment and a cap on one move.
tl::expected<protocol::TimeControl, std::string> parse_clock(std::string_view typed);

/// False with no clock, or by correspondence.
bool is_live(const std::optional<protocol::TimeControl>& clock);

/// "2027-01-08 14:05", in local time.
std::string moment_text(std::int64_t unix_ms);

/// "5+3 rated", "3d a move", or nothing for a casual game with no clock.
std::string terms_text(const std::optional<protocol::TimeControl>& clock, bool rated);

/// "4:58", "1:30:00" or "2d 23h". It rounds up, so 0:00 means that the time has run out.
std::string time_text(std::chrono::milliseconds time);

}  // namespace taflhall::cli
