#pragma once

#include "core/rules/game.hpp"
#include "server/pictures/drawing/drawing.hpp"

namespace taflhall::drawing {

/// The game's present position, with its last move marked.
Drawing draw_board(const core::Game& game);

}  // namespace taflhall::drawing
