#pragma once

#include "clients/cli/play/game_commands.hpp"

/// The answers that are a board. Where output scrolls they print one; a screen has its own.
namespace taflhall::cli {

Outcome look_at_board(const Game& game, Console& console);

/// Where the piece on `square` can go, or every move if it is empty.
Outcome look_at_moves(const Game& game, Outlook& outlook, const std::string& square,
                      Console& console);

}  // namespace taflhall::cli
