#pragma once

#include "core/rules/game.hpp"
#include "server/game/refusals.hpp"

namespace taflhall::server {

/// The game after moves that a client has tried on a board of its own, where repetition stops
/// nothing. A refusal names the move at fault.
Refusable<core::Game> play_line(core::Game game, const std::vector<std::string>& moves);

}  // namespace taflhall::server
