#pragma once

#include "clients/cli/play/table.hpp"

namespace taflhall::cli {

/// Takes a seated player's orders, from the terminal or a pipe, until the game or they end.
void play(Table& table, Console& console);

}  // namespace taflhall::cli
