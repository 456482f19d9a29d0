#include <fmt/format.h>

#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/hints.hpp"
#include "clients/cli/commands/tournaments.hpp"
#include "clients/cli/play/play.hpp"
#include "clients/cli/tournament/tournament_text.hpp"
#include "clients/cli/tournament/tournament_view.hpp"
#include "clients/cli/tournament/waiting_room.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {
namespace {

void introduce(const Game& game, Console& console) {
  console.notes().on_order();  // what went wrong while waiting is stale
  console.say(fmt::format("You play {} against {} in game {}.", game.side.value_or(""),
                          game.opponent_name(), game.state.game),
              strong);
}

/// The next screen starts with how this game ended, and nothing else of it.
void carry_over(const Game& game, Console& console) {
  console.notes().on_order();
  console.notes().clear();
  console.notes().add({Line{{"Last game: " + narrate_status(game)}}}, Notes::Life::lasting);
}

/// Until the player leaves, or there is nothing left for them.
void play_in_turn(Session& session, Console& console, Entry& entry) {
  const Schedule& schedule = entry.schedule();
  WaitingRoom room(session, console, entry);
  std::optional<std::string> last_of_round;
  while (room.wait(last_of_round) && !schedule.is_finished()) {
    const std::string id = schedule.games().front();
    Table table(session, console, session.ask<protocol::Joined>(protocol::Join{id}));
    const Game& game = table.game();
    introduce(game, console);
    const bool goes_on = play_and_go_on(table, console);
    if (table.is_over()) entry.leave_game(id);
    if (!goes_on) return;
    carry_over(game, console);
    last_of_round = game.fixture && game.fixture->leg == 1 ? std::optional(id) : std::nullopt;
  }
}

void say_how_to_go_on(const Schedule& schedule, const Settings& settings, Console& console) {
  const protocol::Tournament& tournament = schedule.tournament();
  const bool has_games = !schedule.games().empty();
  const auto step = [&](const char* purpose, const std::string& command) {
    console.say(purpose);
    console.show({Line{{"  " + command}}});
  };
  if (is_live(tournament.clock)) {
    step(has_games ? "Your game goes on without you. To come back:"
                   : "You are entered, and forfeit a game that you miss. To play:",
         tournament_command(settings, "enter", tournament.tournament));
  } else if (has_games) {
    step("To open a game in which it is your move:", program_for(settings) + " next");
  } else {
    step("You are entered. A notice will tell you of each game:", program_for(settings) + " inbox");
  }
}

}  // namespace

void enter_tournament(Session& session, Console& console, const std::string& id, bool waits) {
  Entry entry(session, id);
  entry.enter();
  const Schedule& schedule = entry.schedule();
  const bool is_slow = !is_live(schedule.tournament().clock);
  if (waits && !is_slow && !schedule.is_finished()) {
    if (!console.can_hold_screen())
      console.show(draw_heading(schedule.tournament(), console.display()));
    play_in_turn(session, console, entry);
    console.show({Line{}});
  }
  const bool has_games = !schedule.games().empty();
  if (!has_games) {
    console.show(draw_tournament(schedule.tournament(), schedule.me(), console.display()));
  } else if (is_slow) {
    console.show(draw_heading(schedule.tournament(), console.display()));
    list_own_games_in(session, console, id);
  }
  if (!has_games || is_slow) console.show({Line{}});
  if (!schedule.is_finished()) return say_how_to_go_on(schedule, session.settings(), console);
  console.say(narrate_prospects(schedule), strong);
  if (session.is_online()) session.reply_to(session.send(protocol::ReadNotices{.tournament = id}));
}

}  // namespace taflhall::cli
