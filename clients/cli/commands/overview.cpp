#include <algorithm>

#include <fmt/format.h>

#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/game_progress.hpp"
#include "clients/cli/commands/hints.hpp"
#include "clients/cli/term/fitting.hpp"
#include "clients/cli/view/cards.hpp"

namespace taflhall::cli {
namespace {

constexpr std::size_t max_overview_games = 8;  // so that it all fits in 24 rows

Line next_step(const char* purpose, std::string command) {
  return {{purpose, quiet}, {std::move(command)}};
}

void show_steps(Console& console, Block steps) {
  steps.push_back(next_step("Every command", "taflhall --help"));
  console.say("What next", strong);
  console.show(indented(tabulated(std::move(steps))));
}

/// Those that wait for this player come first.
void show_own_games(Console& console, std::vector<protocol::GameCard>& games,
                    const protocol::Player& me) {
  sort_by_urgency(games, me);
  if (games.empty()) return console.say("You have no game in progress.");
  Block rows;
  for (const auto& card : games) rows.push_back(own_game_row(card, me));
  console.say("Your games", strong);
  for (Line& row : indented(loosely_tabulated(first_rows(std::move(rows), max_overview_games)))) {
    // Half a name would mislead.
    while (row.size() > 3 && width_of(Block{row}) > window_size().columns) row.pop_back();
    console.show({clipped(row, window_size().columns)});
  }
  if (games.size() > max_overview_games)
    console.say(fmt::format("...and {} more.", games.size() - max_overview_games), quiet);
}

void show_overview_on(Session& session, Console& console) {
  auto games = session.ask<protocol::Games>(protocol::GetGames{}).games;
  const protocol::Player& me = session.welcome().player;
  console.say(fmt::format("You are {} on {}.", shown_name(me), session.settings().server.url()));
  console.show({Line{}});
  show_own_games(console, games, me);
  console.show({Line{}});

  const std::string program = program_for(session.settings());
  Block steps;
  if (!games.empty()) {
    steps.push_back(
        next_step(is_challenge_to(me, games.front()) ? "Accept the first" : "Resume the first",
                  program + " join " + games.front().game));
  }
  append(steps, {next_step("Play the computer", program + " new --computer 1"),
                 next_step("Invite a friend", program + " new"),
                 next_step("Play anyone", program + " seek"),
                 next_step("See all games", program + " list"),
                 next_step("Solve a puzzle", program + " puzzle"),
                 next_step("Learn to play", program + " rules hnefatafl")});
  show_steps(console, std::move(steps));
}

}  // namespace

void show_overview(const Settings& settings, Console& console) {
  console.show({Line{{"taflhall", strong}, {"  Hnefatafl and Fidchell in a terminal", quiet}}});
  try {
    Session session(settings, console);
    show_overview_on(session, console);
  } catch (const Failure& failure) {
    console.say(failure.what());
    console.show({Line{}});
    show_steps(console, {next_step("Start a server here", "taflhall-server"),
                         next_step("Use a club's server", "taflhall --server URL"),
                         next_step("Use it every time", "export TAFLHALL_SERVER=URL")});
  }
}

}  // namespace taflhall::cli
