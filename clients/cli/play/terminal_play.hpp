#pragma once

#include "clients/cli/play/table.hpp"

namespace taflhall::cli {

/// Shows the game and takes typed orders, from a player or a watcher, on one screen if the terminal
/// can hold one. Nothing here waits for the server, so it is always possible to type, and to quit.
void play_at_terminal(Table& table, Console& console, bool stay);

}  // namespace taflhall::cli
