#pragma once

#include <CLI/CLI.hpp>

#include "clients/cli/command_line/command_line.hpp"
#include "clients/cli/commands/commands.hpp"

/// The kinds of argument that several subcommands take.
namespace taflhall::cli {

template <class Value>
Value or_usage_error(tl::expected<Value, std::string> parsed) {
  if (!parsed) throw CLI::ValidationError(parsed.error());
  return std::move(*parsed);
}

/// For a command that talks over the socket, and so needs a guest.
Command in_session(std::function<void(Session&, Console&)> run);

/// For a command's callback, which runs after the global options: so a link wins over --server.
std::string take_game(const CLI::Option& game, Settings& settings);
std::string take_tournament(const CLI::Option& tournament, Settings& settings);
std::string take_puzzle(const CLI::Option& puzzle, Settings& settings);

CLI::Option* add_player(CLI::App& command, const char* name, std::optional<std::string>& player,
                        const char* help);
void add_clock(CLI::App& command, const char* name, std::optional<protocol::TimeControl>& clock,
               const char* help);
void add_terms(CLI::App& command, Terms& terms, const char* variant_option = "variant");

}  // namespace taflhall::cli
