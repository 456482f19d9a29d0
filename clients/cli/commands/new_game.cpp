#include <fmt/format.h>

#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/game_request.hpp"
#include "clients/cli/commands/hints.hpp"

namespace taflhall::cli {
namespace {

void invite(const Session& session, Console& console, const std::string& game) {
  const ServerAddress& server = session.settings().server;
  const auto row = [](const char* label, std::string text) {
    return Line{{label, quiet}, {std::move(text)}};
  };
  console.show(indented(tabulated({
      row("Link", server.link_to(game)),
      row("To join it", join_command(server, std::nullopt, game)),
      row("From this computer", second_player_command(session.settings(), game)),
  })));
  if (!server.is_loopback() || server.secure) return;
  console.say(session.welcome().loopback
                  ? "Only this computer can reach this server.\nTo let friends in, start "
                    "taflhall-server with --host 0.0.0.0."
                  : fmt::format("Friends elsewhere need this computer's address in place of {}.",
                                server.host),
              quiet);
}

}  // namespace

void new_game(Session& session, Console& console, const NewGameOptions& options) {
  const auto joined = session.ask<protocol::Joined>(create_request(session, options));
  Table table(session, console, joined);
  console.say(fmt::format("Created {}game {}. You play {}.", options.is_private ? "private " : "",
                          joined.game, joined.side.value_or("")),
              strong);
  if (options.opponent) {
    console.show({Line{{"  Link  ", quiet}, {session.settings().server.link_to(joined.game)}}});
  } else if (!options.computer) {
    invite(session, console, joined.game);
  }
  take_seat(table, session.settings(), console);
}

}  // namespace taflhall::cli
