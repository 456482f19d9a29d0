#pragma once

#include "clients/cli/view/board_view.hpp"
#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// The board, with the players, their pieces and the latest moves beside it.
Block draw_game(const Game& game, const Display& display);

/// The board alone, as the game's outlook has it.
Block draw_marked_board(const Game& game, BoardForm form, const Display& display);

/// The terms, the players and their pieces. A long name is cut, so that its clock is in `width`.
Block draw_players(const Game& game, const Display& display, std::optional<int> width = {});

/// Of that, only a line for each player.
Block draw_names(const Game& game, const Display& display, int width);

/// The legal moves from `square`, on a board and in a list, or all of them if it is empty.
Block draw_moves(const Game& game, const std::string& square, const Display& display);

/// Only the list.
Block draw_move_list(const Game& game, const std::string& square, const Display& display);

/// The last `count` moves, numbered.
Block draw_history(const Game& game, std::size_t count);

}  // namespace taflhall::cli
