#include "clients/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <unistd.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/commands/accounts.hpp"
#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/inbox.hpp"
#include "clients/cli/commands/records.hpp"
#include "clients/cli/commands/run_bot.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

constexpr int usage_status = 2;
constexpr int max_computer_level = 8;

template <class Value>
Value or_usage_error(tl::expected<Value, std::string> parsed) {
  if (!parsed) throw CLI::ValidationError(parsed.error());
  return std::move(*parsed);
}

/// For a command that talks over the socket, and so needs a guest.
Command in_session(std::function<void(Session&, Console&)> run) {
  return [run = std::move(run)](const Settings& settings, Console& console) {
    Session session(settings, console);
    run(session, console);
  };
}

/// For a command's callback, which runs after the global options: so a link wins over --server.
std::string take_game(const CLI::Option& game, Settings& settings) {
  const auto reference = or_usage_error(parse_game_reference(game.as<std::string>()));
  if (reference.server) settings.server = *reference.server;
  return reference.game;
}

/// As lists show it, an account's name has an "@" before it, which is no part of the name.
std::string take_player(std::string_view typed) {
  if (typed.size() > 1 && typed.starts_with('@')) typed.remove_prefix(1);
  return or_usage_error(text::clean_name(typed).map_error(words::english));
}

CLI::Option* add_player(CLI::App& command, const char* name, std::optional<std::string>& player,
                        const char* help) {
  const auto read = [&player](const std::string& text) { player = take_player(text); };
  return command.add_option_function<std::string>(name, read, help)->type_name("NAME");
}

CLI::App* with_stay(CLI::App* command, Invocation& invocation) {
  command->add_flag("--stay", invocation.settings.stay, "Stay after the game, for a rematch");
  return command;
}

void add_clock(CLI::App& command, const char* name, std::optional<protocol::TimeControl>& clock,
               const char* help) {
  const auto read = [&clock](const std::string& text) {
    clock = or_usage_error(parse_clock(text));
  };
  command.add_option_function<std::string>(name, read, help)->type_name("CLOCK");
}

void add_terms(CLI::App& command, Terms& terms, const char* variant_option = "variant") {
  command.add_option(variant_option, terms.variant,
                     "hnefatafl (default), fidchell, ..., or a rules string in quotes");
  add_clock(command, "--clock", terms.clock,
            "5+3, 10+3x30 (byo-yomi), 3d (a move) or 6.5d+10h (a bank)");
  command.add_flag("--rated", terms.rated, "Play for rating, which needs an account");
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

void add_bot(CLI::App& app, Invocation& invocation) {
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
  command->callback([&app, &invocation, options, game] {
    Settings& settings = invocation.settings;
    if (!game->empty()) options->game = take_game(*game, settings);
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

}  // namespace

tl::expected<Invocation, int> read_command_line(int argc, const char* const* argv) {
  Invocation invocation;
  CLI::App app("Play Hnefatafl and Fidchell in a terminal.", "taflhall");
  app.fallthrough();  // global options may follow the command
  app.require_subcommand(0, 1);
  add_global_options(app, invocation);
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
  add_bot(app, invocation);
  add_list(app, invocation);
  add_inbox(app, invocation);
  add_rules(app, invocation);
  add_export(app, invocation);
  add_import(app, invocation);
  add_standings(app, invocation);
  add_accounts(app, invocation);
  add_vacation(app, invocation);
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
