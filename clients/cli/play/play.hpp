#pragma once

#include "clients/cli/play/table.hpp"

namespace taflhall::cli {

/// Shows the game and takes a player's orders, from the terminal or a pipe, until it or they end.
/// A terminal stays for a rematch after a game that it has seen end; with `stay`, anything does.
void play(Table& table, Console& console, bool stay);

/// The same for one of a run of games, which does not stay. False if the player has left.
bool play_and_go_on(Table& table, Console& console);

/// Shows the game until it ends, or with `stay` its rematches too. Only a screen takes orders.
void watch(Table& table, Console& console, bool stay);

}  // namespace taflhall::cli
