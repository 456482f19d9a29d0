#include "clients/cli/command_line/subcommands.hpp"
#include "clients/cli/commands/run_bot.hpp"
#include "clients/cli/view/clock_text.hpp"

namespace taflhall::cli {

void add_bot_subcommand(CLI::App& app, Invocation& invocation) {
  auto* command = app.add_subcommand("bot", "Seat an engine that speaks OpenTafl's protocol");
  const auto options = std::make_shared<BotOptions>();
  options->open_game.clock = or_usage_error(parse_clock(default_bot_clock));
  auto* game = command->add_option("game", "A game to join (default: wait in the lobby)");
  command->add_option("--engine", options->engine, "The shell command that starts the engine")
      ->type_name("COMMAND")
      ->required();
  add_terms(*command, options->open_game, "--variant");
  command->add_option("--side", options->open_game.side, "Its side (default random)");
  for (const char* term : {"--variant", "--clock", "--rated", "--side"}) game->excludes(term);
  auto* tournament = command->add_option("--tournament")
                         ->description("Enter this tournament, and play it to its end")
                         ->type_name("ID");
  command->add_option("--games", options->games, "Stop after this many games")
      ->type_name("N")
      ->check(CLI::Range(1, 1'000'000).description(""));
  command->add_option("--parallel", options->parallel, "Live games at once (default 4)")
      ->type_name("N")
      ->check(CLI::Range(1, 16).description(""));
  add_clock(*command, "--min-clock", options->min_clock, "Decline challenges that are faster");
  add_clock(*command, "--max-clock", options->max_clock,
            "Decline those that are slower, or untimed");
  command->add_flag("--verbose", options->verbose, "Show every line to and from the engine");
  for (const char* other : {"game", "--variant", "--clock", "--rated", "--side", "--games",
                            "--min-clock", "--max-clock"})
    tournament->excludes(other);
  command->callback([&app, &invocation, options, game, tournament] {
    Settings& settings = invocation.settings;
    if (!game->empty()) options->game = take_game(*game, settings);
    if (!tournament->empty()) options->tournament = take_tournament(*tournament, settings);
    // TAFLHALL_PROFILE names a person, so only a typed --profile counts.
    const auto& typed = app.parse_order();
    if (std::ranges::find(typed, app.get_option("--profile")) == typed.end())
      settings.profile = default_bot_profile;
    settings.is_bot = true;
    invocation.command = [options](const Settings& chosen, Console& console) {
      run_bot(chosen, console, *options);
    };
  });
}

}  // namespace taflhall::cli
