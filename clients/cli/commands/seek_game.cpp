#include <fmt/format.h>

#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/variant_text.hpp"
#include "clients/cli/play/play.hpp"

namespace taflhall::cli {

void seek_game(Session& session, Console& console, const Terms& terms) {
  const auto joined = session.ask<protocol::Joined>(
      protocol::Seek{variant_to_ask_for(session, terms.variant), terms.clock, terms.rated});
  Table table(session, console, joined);
  console.say(fmt::format("You play {} in game {}.{}", joined.side.value_or(""), joined.game,
                          table.is_waiting() ? " Leaving before anyone comes cancels it." : ""),
              strong);
  play(table, console, session.settings().stay);
  table.withdraw();
  say_how_to_return(table, session.settings(), console);
}

}  // namespace taflhall::cli
