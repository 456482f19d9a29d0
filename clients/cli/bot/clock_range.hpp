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
    if (const auto* bank = std::get_if<protocol::IncrementClock>(&clock))
      return static_cast<double>(bank->initial_ms) +
             moves * (static_cast<double>(bank->increment_ms) +
                      static_cast<double>(bank->byoyomi_ms.value_or(0)));
    return moves * static_cast<double>(std::get<protocol::PerMoveClock>(clock).per_move_ms);
  }
};

}  // namespace taflhall::cli
