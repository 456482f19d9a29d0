#pragma once

#include "server/game/commands.hpp"
#include "server/game/game_state.hpp"
#include "server/game/refusals.hpp"

namespace taflhall::server {

/// The entries that carry `command` out: none if it needs none, or has been carried out before.
Refusable<std::vector<stored::LogEntry>> decide(const GameState& state, const Command& command,
                                                const Moment& now);

/// Whether CallTime would end the game. No other command may be decided until it has.
bool is_overdue(const GameState& state, const Moment& now);

}  // namespace taflhall::server
