#pragma once

#include "clients/cli/session/settings.hpp"

/// Command lines for the player to copy.
namespace taflhall::cli {

/// "taflhall", with the options that make it this player on this server.
std::string program_for(const Settings& settings);

/// The link in it names the server.
std::string join_command(const ServerAddress& server, const std::optional<std::string>& profile,
                         std::string_view game);

/// With a `command` such as "enter". The link in it names the server.
std::string tournament_command(const Settings& settings, std::string_view command,
                               std::string_view tournament);

/// For a second player on the same computer, who needs another profile.
std::string second_player_command(Settings settings, const std::string& game);

}  // namespace taflhall::cli
