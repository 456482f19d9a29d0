#pragma once

#include "server/game/game_state.hpp"

namespace taflhall::server {

/// A game in words, as plain text.
struct Caption {
  std::string title;        // who plays what
  std::string description;  // how it stands
};

/// Of the position after `ply` moves.
Caption caption_of(const GameState& state, int ply);

}  // namespace taflhall::server
