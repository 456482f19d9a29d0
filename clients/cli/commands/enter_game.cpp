#include <fmt/format.h>

#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/hints.hpp"
#include "clients/cli/play/play.hpp"

namespace taflhall::cli {

void take_seat(Table& table, const Settings& settings, Console& console) {
  play(table, console, settings.stay);
  say_how_to_return(table, settings, console);
}

void say_how_to_return(const Table& table, const Settings& settings, Console& console) {
  const auto& fixture = table.game().fixture;
  if (table.is_over() && fixture) {
    console.say("To go on with the tournament:");
    console.show({Line{{"  " + tournament_command(settings, "enter", fixture->tournament)}}});
  }
  if (table.is_over()) return;
  console.say("Your seat is kept. To come back:");
  console.show(
      {Line{{"  " + join_command(settings.server, settings.profile, table.game().state.game)}}});
}

void join_game(Session& session, Console& console, const std::string& game) {
  const Settings& settings = session.settings();
  const auto joined = session.ask<protocol::Joined>(protocol::Join{game});
  Table table(session, console, joined);
  const std::string side = joined.side.value_or("");
  if (table.game().state.status == protocol::Status::waiting) {
    console.say(fmt::format("This is your own game: you already play {}. To take the other seat "
                            "from this computer, join as another player:",
                            side),
                strong);
    console.show({Line{{"  " + second_player_command(settings, game)}}});
  } else {
    const std::string played = table.game().is_local ? "both sides" : side;
    console.say(fmt::format("You play {} in game {}.", played, game), strong);
  }
  take_seat(table, settings, console);
}

void watch_game(Session& session, Console& console, const std::string& game) {
  const auto joined = session.ask<protocol::Joined>(protocol::Watch{game});
  Table table(session, console, joined);
  console.say(table.game().is_imported
                  ? fmt::format("Game {} was imported from a record, not played here.", game)
                  : fmt::format("Watching game {}.", game),
              strong);
  watch(table, console, session.settings().stay);
}

void watch_tv(Session& session, Console& console) {
  const auto tv = session.ask<protocol::Tv>(protocol::GetTv{});
  if (!tv.game) return console.say("No public game is being played just now.");
  watch_game(session, console, *tv.game);
}

void decline_challenge(Session& session, Console& console, const std::string& game) {
  session.ask<protocol::Ok>(protocol::Decline{game, protocol::Proposal::challenge});
  console.say(fmt::format("Declined challenge {}.", game));
}

}  // namespace taflhall::cli
