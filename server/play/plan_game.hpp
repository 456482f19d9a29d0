#pragma once

#include "server/disk_format/log_entry.hpp"
#include "server/game/refusals.hpp"

namespace taflhall::server {

/// Checks a `create`, and gives the game's first event, but for what only the store knows: the
/// player's rating and the opponent. Throws a Refusal.
stored::Created plan_game(const protocol::Create& create, const protocol::Player& player);

}  // namespace taflhall::server
