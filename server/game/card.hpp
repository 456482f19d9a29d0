#pragma once

#include "server/game/game_state.hpp"

namespace taflhall::server {

/// The game as lists hold it.
stored::Card card_of(const GameState& state);

/// Whether it is played by a preset as that is today, which every client knows.
bool is_preset(const core::Game& game);

}  // namespace taflhall::server
