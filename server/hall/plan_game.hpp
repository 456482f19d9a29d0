#pragma once

#include "core/rules/rules.hpp"
#include "protocol/messages.hpp"
#include "server/hall/log_entry.hpp"
#include "server/hall/refusal.hpp"

namespace taflhall::hall {

Refusable<core::Position> choose_start(const std::optional<protocol::Setup>& setup,
                                       const core::Rules& rules);

/// Checks a `create`, and gives the game's first event, but for what only the store knows: the
/// player's rating and the opponent.
Refusable<Created> plan_game(const protocol::Create& create, const protocol::Player& player);

}  // namespace taflhall::hall
