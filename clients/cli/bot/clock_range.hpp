#pragma once

#include "protocol/messages.hpp"

namespace taflhall::cli {

/// The clocks that a bot will play at, compared by the time that each gives for 40 moves.
struct ClockRange {
  std::optional<protocol::TimeControl> fastest;
  std::optional<protocol::TimeControl> slowest;

  /// A game with no clock is slower than any.
  bool includes(const std::optional<protocol::TimeControl>& clock) const {
    if (!clock) return !slowest;
    return (!fastest || length_ms(*fastest) <= length_ms(*clock)) &&
           (!slowest || length_ms(*clock) <= length_ms(*slowest));
  }

 private:
  static double length_ms(const protocol::TimeControl& clock) {
    constexpr double moves = 40;
    if (const auto* live = std::get_if<protocol::IncrementClock>(&clock))
      return static_cast<double>(live->initial_ms) +
             moves * static_cast<double>(live->increment_ms);
    return moves * static_cast<double>(std::get<protocol::PerMoveClock>(clock).per_move_ms);
  }
};

}  // namespace taflhall::cli
