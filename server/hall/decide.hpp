#pragma once

#include "server/hall/commands.hpp"
#include "server/hall/refusal.hpp"
#include "server/hall/room_state.hpp"

namespace taflhall::hall {

/// The entries that carry `command` out: none if it needs none, or has been carried out before.
Refusable<std::vector<LogEntry>> decide(const RoomState& state, const Command& command,
                                        const Moment& now);

/// Whether CallTime would end the game. No other command may be decided until it has.
bool is_overdue(const RoomState& state, const Moment& now);

}  // namespace taflhall::hall
