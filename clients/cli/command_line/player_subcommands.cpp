#include "clients/cli/base/strings.hpp"
#include "clients/cli/command_line/subcommands.hpp"
#include "clients/cli/commands/accounts.hpp"

namespace taflhall::cli {
namespace {

void add_standings(CLI::App& app, Invocation& invocation) {
  auto* profile = app.add_subcommand("profile", "Show a player's ratings and finished games");
  const auto options = std::make_shared<ProfileOptions>();
  add_player(*profile, "player", options->player, "Whose (default your own)");
  profile->add_option("--before", options->before, "Older games: each page ends with this value")
      ->check([](const std::string& text) {
        return text.size() <= 64 && is_made_of(text, "-_.:") ? "" : "No page has that value.";
      });
  profile->callback([&invocation, options] {
    invocation.command = in_session([options](Session& session, Console& console) {
      show_profile(session, console, *options);
    });
  });

  auto* leaderboard = app.add_subcommand("leaderboard", "List the best rated players");
  const auto variant = std::make_shared<std::string>(Terms().variant);
  leaderboard->add_option("variant", *variant, "hnefatafl (default), fidchell, ...");
  leaderboard->callback([&invocation, variant] {
    invocation.command = in_session([variant](Session& session, Console& console) {
      show_leaderboard(session, console, *variant);
    });
  });
}

void add_accounts(CLI::App& app, Invocation& invocation) {
  const auto name = std::make_shared<std::optional<std::string>>();
  const auto force = std::make_shared<bool>();
  const auto add = [&](const char* word, const char* help, const Command& run) {
    return app.add_subcommand(word, help)->callback([&invocation, run] {
      invocation.command = run;
    });
  };
  auto* registering = add("register", "Take a name and a password, and keep your games",
                          [name](const Settings& settings, Console& console) {
                            register_account(settings, console, **name);
                          });
  auto* signing_in = add("sign-in", "Use your account on this computer",
                         [name, force](const Settings& settings, Console& console) {
                           sign_in(settings, console, **name, *force);
                         });
  for (auto* command : {registering, signing_in})
    add_player(*command, "account", *name, "The account's name")->required();
  signing_in->add_flag("--force", *force, "Even if it replaces a guest with unfinished games");
  add("sign-out", "Stop using your account on this computer", sign_out);
  add("password", "Change your password", change_password);
  add("delete-account", "Delete your account for good", delete_account);
}

void add_vacation(CLI::App& app, Invocation& invocation) {
  auto* command = app.add_subcommand("vacation", "Stop your correspondence clocks for some days");
  auto* days =
      command->add_option("days", "From now, or 0 to come back; with none, see what is left")
          ->check(CLI::Range(0, 30).description(""));
  command->callback([&invocation, days] {
    const auto wish = days->empty() ? std::nullopt : std::optional(days->as<int>());
    invocation.command = [wish](const Settings& settings, Console& console) {
      take_vacation(settings, console, wish);
    };
  });
}

}  // namespace

void add_player_subcommands(CLI::App& app, Invocation& invocation) {
  add_standings(app, invocation);
  add_accounts(app, invocation);
  add_vacation(app, invocation);
}

}  // namespace taflhall::cli
