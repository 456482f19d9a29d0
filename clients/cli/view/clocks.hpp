#pragma once

#include "clients/cli/view/game.hpp"

/// A game's clocks as they stand at `time`: the server's last word, less what has passed since.
namespace taflhall::cli {

/// False in a game that is untimed, or by correspondence.
bool has_live_clock(const Game& game);

/// Nullopt in a game with no clock.
std::optional<std::chrono::milliseconds> time_left(const Game& game, const std::string& side,
                                                   Instant time);

/// When the times in the state begin to run down, which after a restart is not at once.
Instant clock_start(const Game& game);

/// Until the game is called off, while a first move is awaited.
std::optional<std::chrono::milliseconds> first_move_time(const Game& game, Instant time);

/// "Astrid 4:58 (running), Bran 5:00."
std::string narrate_clocks(const Game& game, Instant time);

/// Empty unless a first move is awaited.
std::string narrate_first_move(const Game& game, Instant time);

}  // namespace taflhall::cli
