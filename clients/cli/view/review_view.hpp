#pragma once

#include "clients/cli/term/console.hpp"
#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// The chances move by move: the first side's lead above a line, and the second's below it.
Block draw_chances(const protocol::Variant& variant, const protocol::Review& review,
                   const Display& display);

/// "Move 7: Astrid's d1-d3 was a blunder (55% to 12%); c4-c2 was better."
std::string narrate_turning_point(const Game& game, const protocol::Review& review,
                                  const protocol::TurningPoint& point);

}  // namespace taflhall::cli
