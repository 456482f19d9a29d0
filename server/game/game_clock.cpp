#include "server/game/game_clock.hpp"

#include <algorithm>

namespace taflhall::server {

namespace {

/// What sets a kind of clock apart.
struct ClockRules {
  Duration start;
  Duration gain;      // with each move
  bool keeps_unused;  // whether time left over is carried to the next move
  bool is_live;
};

ClockRules rules_of_kind(const stored::IncrementClock& clock) {
  return {.start = Duration(clock.initial_ms),
          .gain = Duration(clock.increment_ms),
          .keeps_unused = true,
          .is_live = true};
}

ClockRules rules_of_kind(const stored::PerMoveClock& clock) {
  return {.start = Duration(clock.per_move_ms),
          .gain = Duration(clock.per_move_ms),
          .keeps_unused = false,
          .is_live = false};
}

ClockRules rules_of(const stored::TimeControl& control) {
  return std::visit([](const auto& kind) { return rules_of_kind(kind); }, control);
}

}  // namespace

bool is_live(const stored::TimeControl& control) { return rules_of(control).is_live; }

GameClock::GameClock(const stored::TimeControl& control) : control_(control) {
  banked_.values.fill(rules_of(control).start);
}

Duration GameClock::gain_a_move() const { return rules_of(control_).gain; }

Duration GameClock::left(core::Side side, PlayTime now) const {
  return banked_[side] - std::clamp(now - turn_start_, Duration::zero(), banked_[side]);
}

Duration GameClock::refund(core::Side side, Duration lag) const {
  return std::min(lag, lag_allowance_[side]);
}

void GameClock::charge_move(core::Side side, PlayTime now, Duration refunded) {
  const ClockRules rules = rules_of(control_);
  banked_[side] = rules.gain + (rules.keeps_unused ? left(side, now - refunded) : Duration::zero());
  lag_allowance_[side] =
      std::min(lag_allowance_[side] - refunded + lag_allowance_a_move, max_lag_allowance);
}

}  // namespace taflhall::server
