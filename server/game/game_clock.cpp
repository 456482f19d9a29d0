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
  Duration first_move;
};

ClockRules rules_of_kind(const stored::IncrementClock& clock) {
  using std::chrono::minutes;
  const Duration for_forty_moves(clock.initial_ms + 40 * clock.increment_ms);
  return {.start = Duration(clock.initial_ms),
          .gain = Duration(clock.increment_ms),
          .keeps_unused = true,
          .is_live = true,
          .first_move = std::clamp<Duration>(for_forty_moves / 10, minutes(1), minutes(5))};
}

ClockRules rules_of_kind(const stored::PerMoveClock& clock) {
  return {.start = Duration(clock.per_move_ms),
          .gain = Duration(clock.per_move_ms),
          .keeps_unused = false,
          .is_live = false,
          .first_move = Duration(clock.per_move_ms)};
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

Duration GameClock::first_move_limit() const { return rules_of(control_).first_move; }

Duration GameClock::left(core::Side side, PlayTime now) const {
  return banked_[side] - std::clamp(now - turn_start_, Duration::zero(), banked_[side]);
}

Duration GameClock::refund(core::Side side, Duration lag) const {
  return std::min(lag, lag_allowance_[side]);
}

bool GameClock::is_held(core::Side side, const Hold& hold) const {
  return last_seen_[side] <= hold.from && turn_start_ < hold.until;
}

Duration GameClock::time_held(core::Side side, const Hold& hold, PlayTime now) const {
  if (!is_held(side, hold)) return {};
  const PlayTime from = last_seen_[side] <= hold.first_from ? hold.first_from : hold.from;
  return std::max(std::min(now, hold.until) - std::max(from, turn_start_), Duration::zero());
}

void GameClock::drop_increment(core::Side side) {
  // The increment may have been spent, and a takeback should not make a flag fall.
  constexpr Duration least = std::chrono::seconds(1);
  const ClockRules rules = rules_of(control_);
  if (rules.keeps_unused)
    banked_[side] = std::max(banked_[side] - rules.gain, std::min(banked_[side], least));
}

void GameClock::charge_move(core::Side side, PlayTime now, Duration refunded) {
  const ClockRules rules = rules_of(control_);
  banked_[side] = rules.gain + (rules.keeps_unused ? left(side, now - refunded) : Duration::zero());
  lag_allowance_[side] =
      std::min(lag_allowance_[side] - refunded + lag_allowance_a_move, max_lag_allowance);
}

}  // namespace taflhall::server
