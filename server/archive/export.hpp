#pragma once

#include "server/game/game_state.hpp"

namespace taflhall::server {

/// All that the game's log says, as an .otg file.
std::string export_record(const GameState& state);

}  // namespace taflhall::server
