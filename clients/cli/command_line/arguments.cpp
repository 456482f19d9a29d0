#include "clients/cli/command_line/arguments.hpp"

#include "clients/cli/view/clock_text.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

/// As lists show it, an account's name has an "@" before it, which is no part of the name.
std::string take_player(std::string_view typed) {
  if (typed.size() > 1 && typed.starts_with('@')) typed.remove_prefix(1);
  return or_usage_error(text::clean_name(typed).map_error(words::english));
}

std::string follow(const Reference& reference, Settings& settings) {
  if (reference.server) settings.server = *reference.server;
  return reference.id;
}

}  // namespace

Command in_session(std::function<void(Session&, Console&)> run) {
  return [run = std::move(run)](const Settings& settings, Console& console) {
    Session session(settings, console);
    run(session, console);
  };
}

std::string take_game(const CLI::Option& game, Settings& settings) {
  return follow(or_usage_error(parse_game_reference(game.as<std::string>())), settings);
}

std::string take_tournament(const CLI::Option& tournament, Settings& settings) {
  return follow(or_usage_error(parse_tournament_reference(tournament.as<std::string>())), settings);
}

std::string take_puzzle(const CLI::Option& puzzle, Settings& settings) {
  return follow(or_usage_error(parse_puzzle_reference(puzzle.as<std::string>())), settings);
}

CLI::Option* add_player(CLI::App& command, const char* name, std::optional<std::string>& player,
                        const char* help) {
  const auto read = [&player](const std::string& text) { player = take_player(text); };
  return command.add_option_function<std::string>(name, read, help)->type_name("NAME");
}

void add_clock(CLI::App& command, const char* name, std::optional<protocol::TimeControl>& clock,
               const char* help) {
  const auto read = [&clock](const std::string& text) {
    clock = or_usage_error(parse_clock(text));
  };
  command.add_option_function<std::string>(name, read, help)->type_name("CLOCK");
}

void add_terms(CLI::App& command, Terms& terms, const char* variant_option) {
  command.add_option(variant_option, terms.variant,
                     "hnefatafl (default), fidchell, ..., or a rules string in quotes");
  add_clock(command, "--clock", terms.clock,
            "5+3, 10+3x30 (byo-yomi), 3d (a move) or 6.5d+10h (a bank)");
  command.add_flag("--rated", terms.rated, "Play for rating, which needs an account");
}

}  // namespace taflhall::cli
