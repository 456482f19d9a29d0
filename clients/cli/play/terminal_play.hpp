#pragma once

#include "clients/cli/play/game_commands.hpp"
#include "clients/cli/play/table_scene.hpp"

namespace taflhall::cli {

/// Shows the game and takes typed orders, from a player or a watcher, on one screen if the terminal
/// can hold one. Nothing here waits for the server, so it is always possible to type, and to quit.
/// Gives `leave` if they did.
Then play_at_terminal(Table& table, Console& console, Afterwards afterwards);

}  // namespace taflhall::cli
