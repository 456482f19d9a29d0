#include "clients/cli/command_line/subcommands.hpp"
#include "clients/cli/commands/inbox.hpp"

namespace taflhall::cli {
namespace {

void add_list(CLI::App& app, Invocation& invocation) {
  app.add_subcommand("list", "List your games, open games and games being played")->callback([&] {
    invocation.command = in_session(list_games);
  });
  app.add_subcommand("games", "List your games, the most urgent first")->callback([&] {
    invocation.command = in_session(list_own_games);
  });
  app.add_subcommand("next", "Open the most urgent game that waits for your move")->callback([&] {
    invocation.command = in_session(join_next_game);
  });
}

void add_inbox(CLI::App& app, Invocation& invocation) {
  auto* command = app.add_subcommand("inbox", "List your notices, or wait for the next");
  const auto options = std::make_shared<InboxOptions>();
  command->add_flag("--wait", options->waits, "Wait for the next notice, and print only that");
  command->add_flag("--read", options->marks_read, "Mark as read what is printed");
  command->callback([&invocation, options] {
    invocation.command = in_session(
        [options](Session& session, Console& console) { show_inbox(session, console, *options); });
  });
}

void add_rules(CLI::App& app, Invocation& invocation) {
  auto* command = app.add_subcommand("rules", "Explain a variant, or list the variants");
  auto* variant =
      command->add_option("variant", "hnefatafl, fidchell, ..., or a rules string in quotes");
  command->callback([&invocation, variant] {
    const auto text = variant->as<std::string>();
    invocation.command = in_session([text](Session& session, Console& console) {
      text.empty() ? list_variants(session, console) : show_rules(session, console, text);
    });
  });
}

}  // namespace

void add_list_subcommands(CLI::App& app, Invocation& invocation) {
  add_list(app, invocation);
  add_inbox(app, invocation);
  add_rules(app, invocation);
}

}  // namespace taflhall::cli
