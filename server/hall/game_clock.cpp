#include "server/hall/game_clock.hpp"

#include <algorithm>

namespace taflhall::hall {

GameClock::GameClock(const protocol::TimeControl& control) : control_(control) {
  banked_.values.fill(Duration(times_of(control).per_move_ms + times_of(control).initial_ms));
}

Duration GameClock::left(core::Side side, PlayTime now) const {
  return banked_[side] - std::clamp(now - turn_start_, Duration::zero(), banked_[side]);
}

Duration GameClock::refund(core::Side side, Duration lag) const {
  return std::min(lag, lag_allowance_[side]);
}

void GameClock::charge_move(core::Side side, PlayTime now, Duration refunded) {
  banked_[side] = is_live() ? left(side, now - refunded) + Duration(times_of(control_).increment_ms)
                            : Duration(times_of(control_).per_move_ms);
  lag_allowance_[side] =
      std::min(lag_allowance_[side] - refunded + lag_allowance_a_move, max_lag_allowance);
}

}  // namespace taflhall::hall
