#pragma once

#include "clients/cli/term/console.hpp"
#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// The board, with the players, their pieces and the latest moves beside it.
Block draw_game(const Game& game, const Display& display);

/// The board with the destinations of `moves` marked. They all start from one square.
Block draw_choices(const Game& game, const std::vector<std::string>& moves, const Display& display);

/// The last `count` moves, numbered.
Block draw_history(const Game& game, std::size_t count);

}  // namespace taflhall::cli
