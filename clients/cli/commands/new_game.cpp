#include <charconv>
#include <random>

#include <fmt/format.h>

#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/hints.hpp"
#include "clients/cli/commands/variant_text.hpp"
#include "clients/cli/strings.hpp"
#include "protocol/text.hpp"

namespace taflhall::cli {
namespace {

/// With a key, a request that is sent again after a lost connection makes no second game.
std::string random_key() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

protocol::BySide<int> read_hand(const std::vector<std::string>& entries,
                                const protocol::Variant& variant) {
  protocol::BySide<int> hand;
  for (const std::string& side : variant.sides) hand[side] = 0;
  for (const std::string& entry : entries) {
    const auto equals = entry.find('=');
    const char* end = entry.data() + entry.size();
    int count = 0;
    const auto read = std::from_chars(entry.data() + equals + 1, end, count);
    if (equals == std::string::npos || read.ec != std::errc() || read.ptr != end) {
      throw Failure(fmt::format("--hand takes counts such as gold=2,silver=2, not {}.",
                                protocol::excerpt(entry)));
    }
    hand[lowercase(entry.substr(0, equals))] = count;
  }
  return hand;
}

protocol::Create create_request(Session& session, const NewGameOptions& options) {
  protocol::Create request{.variant = variant_to_ask_for(session, options.variant),
                           .is_private = options.is_private,
                           .key = random_key(),
                           .clock = options.clock,
                           .rated = options.rated,
                           .opponent = options.opponent};
  if (options.side) request.side = lowercase(*options.side);
  if (options.position) {
    // Only the server can tell which sides a rules string has, and which of them starts.
    const protocol::Variant variant =
        is_rules_string(request.variant)
            ? session.ask<protocol::Rules>(protocol::GetRules{request.variant}).description
            : session.variant(request.variant);
    request.setup = {*options.position, lowercase(options.turn.value_or(variant.start.turn))};
    if (!options.hand.empty()) request.setup->hand = read_hand(options.hand, variant);
  }
  return request;
}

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
  if (!server.is_loopback()) return;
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
  console.say(fmt::format("Created {}game {}. You play {}.",
                          options.is_private || options.opponent ? "private " : "", joined.game,
                          joined.side.value_or("")),
              strong);
  if (options.opponent) {
    console.show({Line{{"  Link  ", quiet}, {session.settings().server.link_to(joined.game)}}});
  } else {
    invite(session, console, joined.game);
  }
  take_seat(table, session.settings(), console);
}

}  // namespace taflhall::cli
