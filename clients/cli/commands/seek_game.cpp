#include <fmt/format.h>

#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/variant_text.hpp"
#include "clients/cli/play/play.hpp"

namespace taflhall::cli {
namespace {

bool is_seeking(const Table& table) {
  return table.game().state.status == protocol::Status::waiting;
}

void cancel_seek(Table& table) {
  // Catch up first: the request that cancels a seek would resign a game that had just begun.
  table.tell(protocol::Ping{});
  if (!table.settle() || !is_seeking(table)) return;
  table.act(protocol::Resign{table.game().state.game});
  table.settle();
}

}  // namespace

void seek_game(Session& session, Console& console, const Terms& terms) {
  const auto joined = session.ask<protocol::Joined>(
      protocol::Seek{variant_to_ask_for(session, terms.variant), terms.clock, terms.rated});
  Table table(session, console, joined);
  console.say(fmt::format("You play {} in game {}.{}", joined.side.value_or(""), joined.game,
                          is_seeking(table) ? " Leaving before anyone comes cancels it." : ""),
              strong);
  table.show();
  play(table, console, session.settings().stay);
  if (is_seeking(table)) cancel_seek(table);
  say_how_to_return(table, session.settings(), console);
}

}  // namespace taflhall::cli
