#pragma once

#include "server/hall/commands.hpp"
#include "server/hall/refusal.hpp"
#include "server/hall/room_state.hpp"

namespace taflhall::hall {

/// The part of `decide` that is about draws, takebacks, rematches and challenges.
Refusable<std::vector<LogEvent>> negotiate(const RoomState& state,
                                           const command::Negotiate& command);

/// The game that follows a finished one: the same, with the sides swapped.
Created plan_rematch(const RoomState& state);

/// With this game's result, once it has one.
protocol::Series series_after(const RoomState& state);

}  // namespace taflhall::hall
