#pragma once

#include "clients/cli/view/clocks.hpp"
#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// Whether it is a slow game in which the opponent has not moved for a minute. Such a game holds
/// none of a bot's places, or a silent challenger could keep them for ever.
inline bool is_left_waiting(const Game& game, Instant present) {
  return !has_live_clock(game) && game.state.turn != game.side &&
         present - game.received >= std::chrono::minutes(1);
}

}  // namespace taflhall::cli
