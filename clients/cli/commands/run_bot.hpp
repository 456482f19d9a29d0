#pragma once

#include "clients/cli/commands/commands.hpp"

namespace taflhall::cli {

inline constexpr std::string_view default_bot_profile = "engine";
/// With no clock, an opponent who walked away would leave the game unfinished for ever.
inline constexpr std::string_view default_bot_clock = "10+5";

struct BotOptions {
  std::string engine;
  std::optional<std::string> game;
  std::optional<std::string> tournament;
  NewGameOptions open_game;  // what it keeps waiting in the lobby, if it is given no game
  std::optional<int> games;
  int parallel = 4;  // live games at once
  std::optional<protocol::TimeControl> min_clock;
  std::optional<protocol::TimeControl> max_clock;
  bool verbose = false;
};

/// Plays an engine's games until it has played enough or a signal stops it.
void run_bot(const Settings& settings, Console& console, const BotOptions& options);

}  // namespace taflhall::cli
