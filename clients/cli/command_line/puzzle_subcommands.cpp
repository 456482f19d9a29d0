#include "clients/cli/base/strings.hpp"
#include "clients/cli/command_line/subcommands.hpp"
#include "clients/cli/puzzles/puzzle_commands.hpp"

namespace taflhall::cli {

void add_puzzle_subcommands(CLI::App& app, Invocation& invocation) {
  auto* command = app.add_subcommand("puzzle", "Solve puzzles near your rating");
  const auto options = std::make_shared<PuzzleOptions>();
  auto* subject =
      command->add_option("subject", "A variant (default hnefatafl), or a puzzle's id or link");
  auto* theme = command->add_option("--theme", options->theme, "Only those with this theme")
                    ->type_name("THEME");
  command->add_flag("--daily", options->is_daily, "Begin with the puzzle of the day")
      ->excludes(theme);
  command->callback([&invocation, options, subject] {
    if (subject->count() > 0) options->subject = take_puzzle(*subject, invocation.settings);
    if (options->theme) options->theme = lowercase(*options->theme);
    invocation.command = in_session([options](Session& session, Console& console) {
      solve_puzzles(session, console, *options);
    });
  });
  app.add_subcommand("puzzles", "List the puzzles' variants and themes, and your ratings")
      ->callback([&] { invocation.command = in_session(list_puzzles); });
}

}  // namespace taflhall::cli
