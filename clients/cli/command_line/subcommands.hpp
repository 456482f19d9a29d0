#pragma once

#include "clients/cli/command_line/arguments.hpp"

/// Whichever subcommand is typed sets the invocation's `command`.
namespace taflhall::cli {

void add_game_subcommands(CLI::App& app, Invocation& invocation);
void add_puzzle_subcommands(CLI::App& app, Invocation& invocation);
void add_bot_subcommand(CLI::App& app, Invocation& invocation);
void add_list_subcommands(CLI::App& app, Invocation& invocation);
void add_tournament_subcommands(CLI::App& app, Invocation& invocation);
void add_record_subcommands(CLI::App& app, Invocation& invocation);
void add_player_subcommands(CLI::App& app, Invocation& invocation);

}  // namespace taflhall::cli
