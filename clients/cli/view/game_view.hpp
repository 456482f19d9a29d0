#pragma once

#include "clients/cli/term/console.hpp"
#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// The board, with the players, their pieces and the latest moves beside it.
Block draw_game(const Game& game, const Display& display);

/// The legal moves from `square`, on a board and in a list, or all of them if it is empty.
Block draw_moves(const Game& game, const std::string& square, const Display& display);

/// The last `count` moves, numbered.
Block draw_history(const Game& game, std::size_t count);

}  // namespace taflhall::cli
