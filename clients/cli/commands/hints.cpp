#include "clients/cli/commands/hints.hpp"

#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"

namespace taflhall::cli {

std::string program_for(const Settings& settings) {
  std::string words = "taflhall";
  if (settings.server != ServerAddress()) words += " --server " + shell_word(settings.server.url());
  if (settings.profile) words += " --profile " + shell_word(*settings.profile);
  return words;
}

std::string join_command(const ServerAddress& server, const std::optional<std::string>& profile,
                         std::string_view game) {
  return program_for({.profile = profile}) + " join " + shell_word(server.link_to(game));
}

std::string tournament_command(const Settings& settings, std::string_view command,
                               std::string_view tournament) {
  return fmt::format("{} {} {}", program_for({.profile = settings.profile}), command,
                     shell_word(settings.server.link_to_tournament(tournament)));
}

std::string second_player_command(Settings settings, const std::string& game) {
  settings.profile = settings.profile == "friend" ? "rival" : "friend";
  return program_for(settings) + " join " + shell_word(game);
}

}  // namespace taflhall::cli
