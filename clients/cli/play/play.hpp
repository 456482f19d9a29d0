#pragma once

#include "clients/cli/play/table.hpp"

namespace taflhall::cli {

/// Takes a seated player's orders, from the terminal or a pipe, until the game or they end.
/// A terminal stays for a rematch after a game that it has seen end; with `stay`, anything does.
void play(Table& table, Console& console, bool stay);

}  // namespace taflhall::cli
