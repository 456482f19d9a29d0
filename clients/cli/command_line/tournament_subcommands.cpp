#include "clients/cli/command_line/subcommands.hpp"
#include "clients/cli/commands/tournaments.hpp"

namespace taflhall::cli {
namespace {

using TournamentCommand = std::function<void(Session&, Console&, const std::string&)>;

CLI::App* add_tournament_command(CLI::App& app, Invocation& invocation, const char* name,
                                 const char* help, const TournamentCommand& run) {
  auto* command = app.add_subcommand(name, help);
  auto* tournament = command->add_option("id", "The tournament's id, or its link")->required();
  command->callback([&invocation, tournament, run] {
    const std::string id = take_tournament(*tournament, invocation.settings);
    invocation.command =
        in_session([run, id](Session& session, Console& console) { run(session, console, id); });
  });
  return command;
}

}  // namespace

void add_tournament_subcommands(CLI::App& app, Invocation& invocation) {
  app.add_subcommand("tournaments", "List your tournaments, and the public ones")->callback([&] {
    invocation.command = in_session(list_tournaments);
  });
  add_tournament_command(app, invocation, "tournament", "Show a tournament and its standings",
                         show_tournament);
  const auto only_enters = std::make_shared<bool>();
  const auto enter = [only_enters](Session& session, Console& console, const std::string& id) {
    enter_tournament(session, console, id, !*only_enters);
  };
  add_tournament_command(app, invocation, "enter", "Enter a tournament, and play your games in it",
                         enter)
      ->add_flag("--no-wait", *only_enters, "Only enter, and come back later to play");
  add_tournament_command(app, invocation, "withdraw", "Leave a tournament, or decline to enter it",
                         withdraw_from_tournament);
}

}  // namespace taflhall::cli
