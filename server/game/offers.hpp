#pragma once

#include "server/game/commands.hpp"
#include "server/game/game_state.hpp"
#include "server/game/refusals.hpp"

namespace taflhall::server {

/// The part of `decide` that is about draws, takebacks and rematches.
Refusable<std::vector<stored::LogEvent>> negotiate(const GameState& state,
                                                   const command::Negotiate& command);

/// The game that follows a finished one: the same, with the sides swapped.
stored::Created plan_rematch(const GameState& state);

/// With this game's result, once it has one.
stored::Series series_after(const GameState& state);

}  // namespace taflhall::server
