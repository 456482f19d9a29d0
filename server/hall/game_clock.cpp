#include "server/hall/game_clock.hpp"

#include <algorithm>

namespace taflhall::hall {

GameClock::GameClock(const protocol::TimeControl& control) : control_(control) {
  banked_.values.fill(Duration(control.per_move_ms.value_or(control.initial_ms.value_or(0))));
}

Duration GameClock::left(core::Side side, PlayTime now) const {
  return banked_[side] - std::clamp(now - turn_start_, Duration::zero(), banked_[side]);
}

Duration GameClock::refund(core::Side side, Duration lag) const {
  return std::min(lag, lag_allowance_[side]);
}

void GameClock::charge_move(core::Side side, PlayTime now, Duration refunded) {
  banked_[side] = is_live()
                      ? left(side, now - refunded) + Duration(control_.increment_ms.value_or(0))
                      : Duration(*control_.per_move_ms);
  lag_allowance_[side] =
      std::min(lag_allowance_[side] - refunded + lag_allowance_a_move, max_lag_allowance);
}

}  // namespace taflhall::hall
