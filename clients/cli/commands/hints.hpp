#pragma once

#include "clients/cli/settings.hpp"

/// Command lines for the player to copy.
namespace taflhall::cli {

/// "taflhall", with the options that make it this player on this server.
std::string program_for(const Settings& settings);

/// The link in it names the server.
std::string join_command(const ServerAddress& server, const std::optional<std::string>& profile,
                         std::string_view game);

/// A profile that is not the one in use, for a second player on the same computer.
std::string other_profile(const Settings& settings);

}  // namespace taflhall::cli
