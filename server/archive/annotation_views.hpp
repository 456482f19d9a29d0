#pragma once

#include "protocol/messages.hpp"
#include "server/game/game_state.hpp"

namespace taflhall::server {

/// `otg` is the game's annotated record, if it has one. Reading that replays the game.
protocol::Annotations annotations_view(const GameState& state,
                                       const std::optional<std::string>& otg);

}  // namespace taflhall::server
