#pragma once

#include "clients/cli/view/game.hpp"

/// A game's clocks as they stand at `time`: the server's last word, less what has passed since.
namespace taflhall::cli {

/// False in a game that is untimed, or by correspondence.
bool has_live_clock(const Game& game);

/// What one side's clock shows.
struct ClockFace {
  std::chrono::milliseconds time{};  // of the main time, or of the present period
  int periods = 0;                   // counting the present one
  bool in_byoyomi = false;
};

/// Zero with no byo-yomi.
std::chrono::milliseconds period_of(const Game& game);

/// These three are nullopt in a game with no clock.
std::optional<ClockFace> face_of(const Game& game, const std::string& side, Instant time);
/// How much more the side can use on this move: all of its periods, or what a cap leaves.
std::optional<std::chrono::milliseconds> time_to_flag(const Game& game, const std::string& side,
                                                      Instant time);
std::optional<std::chrono::milliseconds> time_left(const Game& game, const std::string& side,
                                                   Instant time);

/// When the times in the state begin to run down, which is not at once after a restart or on
/// vacation.
Instant clock_start(const Game& game);

/// Until the game is called off or forfeited, while a first move is awaited.
std::optional<std::chrono::milliseconds> first_move_time(const Game& game, Instant time);

/// "4:58", or with byo-yomi "4:58 +3" and then "0:27 x3".
std::string face_text(const ClockFace& face);

/// "Astrid 4:58 (running), Bran 5:00."
std::string narrate_clocks(const Game& game, Instant time);

/// Empty unless a first move is awaited.
std::string narrate_first_move(const Game& game, Instant time);

/// What a slow game's clocks do not show: who is on vacation, a cap that will run out before the
/// bank, and how long an invitation stands.
std::vector<std::string> narrate_slow_time(const Game& game, Instant time);

}  // namespace taflhall::cli
