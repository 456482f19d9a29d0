#include "clients/cli/command_line/subcommands.hpp"

namespace taflhall::cli {
namespace {

constexpr int max_computer_level = 8;

CLI::App* with_stay(CLI::App* command, Invocation& invocation) {
  command->add_flag("--stay", invocation.settings.stay, "Stay after the game, for a rematch");
  return command;
}

void add_setup(CLI::App& command, SetupOptions& setup) {
  auto* position = command.add_option("--position", setup.position,
                                      "Start from this position, in OpenTafl notation");
  command.add_option("--turn", setup.turn, "The side to move in it")->needs(position);
  command.add_option("--hand", setup.hand, "Fidchell pieces in hand, as gold=2,silver=2")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->needs(position);
}

void add_new(CLI::App& app, Invocation& invocation) {
  auto* command = app.add_subcommand("new", "Start a game and wait for an opponent");
  const auto options = std::make_shared<NewGameOptions>();
  add_terms(*with_stay(command, invocation), *options);
  auto* opponent = add_player(*command, "--opponent", options->opponent, "Challenge this player");
  command->add_option("--computer", options->computer, "Play the computer, from 1 (weakest) to 8")
      ->type_name("LEVEL")
      ->check(CLI::Range(1, max_computer_level).description(""))
      ->excludes(opponent)
      ->excludes("--rated");
  command->add_option("--side", options->side, "Your side, such as attackers (default random)");
  command->add_flag("--private", options->is_private, "Keep the game out of public lists");
  add_setup(*command, options->setup);
  command->callback([&invocation, options] {
    invocation.command = in_session(
        [options](Session& session, Console& console) { new_game(session, console, *options); });
  });
}

void add_seek(CLI::App& app, Invocation& invocation) {
  auto* command = app.add_subcommand("seek", "Play whoever wants the same kind of game");
  const auto terms = std::make_shared<Terms>();
  add_terms(*with_stay(command, invocation), *terms);
  command->callback([&invocation, terms] {
    invocation.command = in_session(
        [terms](Session& session, Console& console) { seek_game(session, console, *terms); });
  });
}

CLI::App* add_game_command(CLI::App& app, Invocation& invocation, const char* name,
                           const char* help, void (*run)(Session&, Console&, const std::string&)) {
  auto* command = app.add_subcommand(name, help);
  auto* game = command->add_option("game", "The game's id, or its link")->required();
  command->callback([&invocation, game, run] {
    const std::string id = take_game(*game, invocation.settings);
    invocation.command =
        in_session([run, id](Session& session, Console& console) { run(session, console, id); });
  });
  return command;
}

void add_analyse(CLI::App& app, Invocation& invocation) {
  auto* command = app.add_subcommand("analyse", "Try moves, and see what the computer thinks");
  command->alias("analyze");
  const auto options = std::make_shared<AnalyseOptions>();
  auto* subject = command->add_option("subject", options->subject,
                                      "A finished game's id or link, a variant or a rules string");
  add_setup(*command, options->setup);
  command->callback([&invocation, options, subject] {
    if (options->subject.find("/game/") != std::string::npos)
      options->subject = take_game(*subject, invocation.settings);
    invocation.command = in_session(
        [options](Session& session, Console& console) { analyse(session, console, *options); });
  });
}

}  // namespace

void add_game_subcommands(CLI::App& app, Invocation& invocation) {
  add_new(app, invocation);
  add_seek(app, invocation);
  with_stay(add_game_command(app, invocation, "join", "Take a seat in a game, or return to yours",
                             join_game),
            invocation);
  add_game_command(app, invocation, "decline", "Turn down a challenge", decline_challenge);
  with_stay(add_game_command(app, invocation, "watch", "Follow a game to its end", watch_game),
            invocation);
  with_stay(app.add_subcommand("tv", "Watch the best game being played"), invocation)
      ->callback([&] { invocation.command = in_session(watch_tv); });
  add_analyse(app, invocation);
  add_game_command(app, invocation, "review", "Find the turning points of a finished game",
                   review_game);
}

}  // namespace taflhall::cli
