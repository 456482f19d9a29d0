#include "clients/cli/command_line/subcommands.hpp"
#include "clients/cli/commands/records.hpp"

namespace taflhall::cli {
namespace {

void add_export(CLI::App& app, Invocation& invocation) {
  auto* command = app.add_subcommand("export", "Print or save a game's record, or a player's");
  const auto options = std::make_shared<ExportOptions>();
  auto* game = command->add_option("game", "The game's id, or its link");
  add_player(*command, "--player", options->player, "All this player's finished games")
      ->excludes(game);
  auto* output =
      command->add_option("-o,--output", options->file, "Save it in this file")->type_name("FILE");
  command->add_flag("--force", options->force, "Replace the file if it exists")->needs(output);
  command->callback([&invocation, game, options] {
    if (!options->player && game->empty()) throw CLI::RequiredError("game or --player");
    if (!options->player) options->game = take_game(*game, invocation.settings);
    invocation.command = [options](const Settings& settings, Console& console) {
      (options->player ? export_player : export_game)(settings, console, *options);
    };
  });
}

void add_import(CLI::App& app, Invocation& invocation) {
  auto* command = app.add_subcommand("import", "Put recorded games on the server, to look through");
  const auto options = std::make_shared<ImportOptions>();
  command->add_option("file", options->file, "The record, or - for standard input")->required();
  command->add_option("--variant", options->variant, "The variant, if the record names no rules");
  command->callback([&invocation, options] {
    invocation.command = [options](const Settings& settings, Console& console) {
      import_games(settings, console, *options);
    };
  });
}

}  // namespace

void add_record_subcommands(CLI::App& app, Invocation& invocation) {
  add_export(app, invocation);
  add_import(app, invocation);
}

}  // namespace taflhall::cli
