#include "clients/cli/command_line/command_line.hpp"

#include <unistd.h>

#include "clients/cli/command_line/subcommands.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

constexpr int usage_status = 2;

void add_global_options(CLI::App& app, Invocation& invocation) {
  Settings& settings = invocation.settings;
  const auto add = [&](const char* name, const char* type, const char* help,
                       const std::function<void(const std::string&)>& read) {
    return app.add_option_function<std::string>(name, read, help)->type_name(type);
  };
  add("--server", "URL", "The server (default http://127.0.0.1:8080)", [&](const auto& text) {
    settings.server = or_usage_error(parse_server(text));
  })->envname("TAFLHALL_SERVER");
  add("--profile", "NAME", "Be another player on this computer", [&](const auto& text) {
    settings.profile = or_usage_error(text::clean_name(text).map_error(words::english));
  })->envname("TAFLHALL_PROFILE");
  add("--name", "NAME", "The name that others see, from now on", [&](const auto& text) {
    settings.name = or_usage_error(text::clean_name(text).map_error(words::english));
  });
  app.add_flag("--json", invocation.json, "Print the server's events, one a line, for scripts");
  app.set_version_flag("--version", "taflhall " TAFLHALL_VERSION);
}

}  // namespace

tl::expected<Invocation, int> read_command_line(int argc, const char* const* argv) {
  Invocation invocation;
  CLI::App app("Play Hnefatafl and Fidchell in a terminal.", "taflhall");
  app.fallthrough();  // global options may follow the command
  app.require_subcommand(0, 1);
  add_global_options(app, invocation);
  add_game_subcommands(app, invocation);
  add_puzzle_subcommands(app, invocation);
  add_bot_subcommand(app, invocation);
  add_list_subcommands(app, invocation);
  add_tournament_subcommands(app, invocation);
  add_record_subcommands(app, invocation);
  add_player_subcommands(app, invocation);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return tl::make_unexpected(app.exit(error) == 0 ? 0 : usage_status);
  }
  const bool is_person = !invocation.json && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
  if (!invocation.command && is_person) invocation.command = show_overview;
  if (invocation.command) return invocation;
  std::cerr << app.help();
  return tl::make_unexpected(usage_status);
}

}  // namespace taflhall::cli
