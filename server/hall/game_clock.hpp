#pragma once

#include "core/board/piece.hpp"
#include "protocol/messages.hpp"
#include "server/hall/time.hpp"

namespace taflhall::hall {

/// With 0 for what the kind lacks.
struct ClockTimes {
  std::int64_t initial_ms = 0, increment_ms = 0, per_move_ms = 0;
};

inline ClockTimes times_of(const protocol::TimeControl& control) {
  if (const auto* live = std::get_if<protocol::IncrementClock>(&control))
    return {live->initial_ms, live->increment_ms, 0};
  return {0, 0, std::get<protocol::PerMoveClock>(control).per_move_ms};
}

/// Both sides' time in one game. Whose is running is for the room to say.
class GameClock {
 public:
  static constexpr Duration first_move_limit = std::chrono::minutes(1);
  static constexpr Duration max_lag_allowance{1000};
  static constexpr Duration lag_allowance_a_move{100};

  explicit GameClock(const protocol::TimeControl& control);

  [[nodiscard]] const protocol::TimeControl& control() const { return control_; }
  [[nodiscard]] bool is_live() const { return control_.index() == 0; }
  [[nodiscard]] PlayTime turn_start() const { return turn_start_; }

  /// As it stood at `turn_start`.
  [[nodiscard]] Duration banked(core::Side side) const { return banked_[side]; }

  /// For the side whose time is running.
  [[nodiscard]] Duration left(core::Side side, PlayTime now) const;

  /// How much of a measured lag `side` would be refunded.
  [[nodiscard]] Duration refund(core::Side side, Duration lag) const;

  void start_turn(PlayTime now) { turn_start_ = now; }

  /// Charges the running side for a turn that ends with no move.
  void charge(core::Side side, PlayTime now) { banked_[side] = left(side, now); }

  void charge_move(core::Side side, PlayTime now, Duration refunded);

 private:
  protocol::TimeControl control_;
  core::PerSide<Duration> banked_;
  core::PerSide<Duration> lag_allowance_{{max_lag_allowance, max_lag_allowance}};
  PlayTime turn_start_{};
};

}  // namespace taflhall::hall
