#include "clients/cli/commands/run_bot.hpp"

#include <atomic>
#include <csignal>

#include <fmt/format.h>

#include "clients/cli/bot/bot.hpp"
#include "clients/cli/bot/contestant.hpp"
#include "clients/cli/commands/game_request.hpp"
#include "clients/cli/commands/variant_text.hpp"
#include "clients/cli/tournament/tournament_text.hpp"
#include "clients/cli/tournament/tournament_view.hpp"

namespace taflhall::cli {
namespace {

std::atomic<bool> is_told_to_stop = false;

/// The first signal lets the bot tidy up, and a second ends it at once.
void stop_on_signals() {
  struct sigaction action {};
  action.sa_handler = [](int /*signal*/) { is_told_to_stop = true; };
  action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) ::sigaction(signal, &action, nullptr);
}

void contest(Session& session, Console& console, Engines& engines, const std::string& id) {
  Entry entry(session, id);
  entry.enter();
  const Schedule& schedule = entry.schedule();
  if (!schedule.is_finished())
    console.say(fmt::format("Entered in {}: {}", schedule.tournament().name, entry.link()));
  Contestant(session, console, engines, entry).run([] { return is_told_to_stop.load(); });
  if (!schedule.is_finished()) return console.say("Stopped. The bot is still entered.");
  console.show({Line{}});
  console.show(draw_tournament(schedule.tournament(), schedule.me(), console.display()));
  if (!schedule.is_over()) throw Failure(narrate_prospects(schedule));
}

}  // namespace

void run_bot(const Settings& settings, Console& console, const BotOptions& options) {
  std::signal(SIGPIPE, SIG_IGN);
  // First, so that an engine that does not start leaves nothing on the server.
  Engines engines(options.engine, console, options.verbose, options.parallel);
  Session session(settings, console);
  stop_on_signals();
  if (options.tournament) return contest(session, console, engines, *options.tournament);

  Bot::Plan plan{
      .clocks = {options.min_clock, options.max_clock},
      .live_games = options.parallel,
      .games = options.games.value_or(options.game ? 1 : std::numeric_limits<int>::max())};
  Console no_boards(/*json=*/true);
  std::optional<Table> given;
  if (options.game) {
    given.emplace(session, no_boards, session.ask<protocol::Joined>(protocol::Join{*options.game}));
    plan.family = given->game().variant.family;
  } else {
    plan.family = describe_variant(session, options.open_game.variant).family;
    plan.open_game = create_request(session, options.open_game);
  }
  Bot bot(session, console, engines, std::move(plan));
  if (given) bot.sit_down(std::move(*given));
  bot.run([] { return is_told_to_stop.load(); });
}

}  // namespace taflhall::cli
