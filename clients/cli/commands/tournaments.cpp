#include "clients/cli/commands/tournaments.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "clients/cli/commands/hints.hpp"
#include "clients/cli/tournament/tournament_text.hpp"
#include "clients/cli/tournament/tournament_view.hpp"

namespace taflhall::cli {
namespace {

Schedule look_up(Session& session, const std::string& id) {
  return {session.ask<protocol::Tournament>(protocol::GetTournament{id, /*subscribe=*/false}),
          session.welcome().player.id};
}

bool is_invited(const Schedule& schedule) {
  return std::ranges::count(schedule.tournament().invited, schedule.me(), &protocol::Player::id) >
         0;
}

bool may_enter(const Schedule& schedule) {
  const protocol::Tournament& tournament = schedule.tournament();
  return tournament.takes_entries && !tournament.over_the_board.value_or(false) &&
         (is_invited(schedule) || (tournament.entry != protocol::TournamentEntry::invitation &&
                                   schedule.own_placing() == nullptr));
}

}  // namespace

void list_tournaments(Session& session, Console& console) {
  const Block lists = draw_tournaments(
      session.ask<protocol::Tournaments>(protocol::GetTournaments{}), console.display());
  const Settings& settings = session.settings();
  if (lists.empty()) {
    return console.say("There is no tournament yet. They are set up at " +
                       settings.server.url_of("/tournaments"));
  }
  console.show(lists);
  const std::string hint =
      fmt::format("To see or enter one: {} tournament|enter ID", program_for(settings));
  console.show({Line{}, Line{{hint, quiet}}});
}

void show_tournament(Session& session, Console& console, const std::string& id) {
  const Schedule schedule = look_up(session, id);
  console.show(draw_tournament(schedule.tournament(), schedule.me(), console.display()));
  const Settings& settings = session.settings();
  std::string hint = "Every game and the chat: " + settings.server.link_to_tournament(id);
  if (!schedule.is_finished() || may_enter(schedule)) {
    hint = fmt::format("To {}: {}", schedule.is_finished() ? "enter" : "play",
                       tournament_command(settings, "enter", id));
  }
  console.show({Line{}, Line{{std::move(hint), quiet}}});
}

void withdraw_from_tournament(Session& session, Console& console, const std::string& id) {
  const Schedule schedule = look_up(session, id);
  const std::string& name = schedule.tournament().name;
  if (schedule.is_over()) throw Failure(name + " is over.");
  if (!schedule.is_in() && !is_invited(schedule)) return console.say(narrate_prospects(schedule));
  session.ask<protocol::Ok>(protocol::LeaveTournament{id});
  if (!schedule.is_in()) return console.say(fmt::format("Declined the invitation to {}.", name));
  console.say(fmt::format("You have withdrawn from {}.", name));
  if (schedule.games().empty()) return;
  console.show({Line{{fmt::format("Games that have started go on. To list them: {} games",
                                  program_for(session.settings()))}}});
}

}  // namespace taflhall::cli
