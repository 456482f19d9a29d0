#include <ctime>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/hints.hpp"
#include "clients/cli/view/cards.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/narration.hpp"
#include "clients/cli/view/rating_graph.hpp"

namespace taflhall::cli {
namespace {

std::string date_text(std::int64_t unix_ms) {
  const std::time_t time = unix_ms / 1000;
  std::tm local{};
  return ::localtime_r(&time, &local) ? fmt::format("{:%Y-%m-%d}", local) : "";
}

Span rating_cell(const protocol::Standing& standing) {
  return {fmt::format("{}{}", standing.rating, standing.provisional ? "?" : ""), strong};
}

Line rating_row(const protocol::Standing& standing, std::string label, std::string_view noun,
                const Display& display) {
  return {{std::move(label)},
          rating_cell(standing),
          {counted(standing.games, noun), quiet},
          {standing.history ? rating_graph(*standing.history, display.symbols) : ""}};
}

void explain_provisional(const std::vector<protocol::Standing>& standings, Console& console) {
  if (std::ranges::any_of(standings, &protocol::Standing::provisional)) {
    console.say("A rating marked ? is provisional.", quiet);
  }
}

std::string outcome_for(const protocol::Player& player, const protocol::GameCard& card) {
  if (!card.result) return {};
  std::string reason = card.result->reason;
  std::ranges::replace(reason, '_', ' ');
  if (!card.result->winner) return reason == "aborted" ? "called off" : "drawn: " + reason;
  if (card.local.value_or(false)) return fmt::format("{} won: {}", *card.result->winner, reason);
  const auto winner = card.players.find(*card.result->winner);
  const bool won =
      winner != card.players.end() && winner->second && winner->second->id == player.id;
  return (won ? "won: " : "lost: ") + reason;
}

/// A rating counts private games too, which are listed only to those who played them.
const char* games_heading(const protocol::Profile& profile, const ProfileOptions& options) {
  if (!profile.games.empty()) return "Finished games";
  if (profile.ratings.empty() || options.before) return "No finished games.";
  return "These games were private, so only their players can see them.";
}

}  // namespace

void show_profile(Session& session, Console& console, const ProfileOptions& options) {
  const std::string who = options.player.value_or(session.welcome().player.id);
  const auto profile = session.ask<protocol::Profile>(protocol::GetProfile{who, options.before});
  console.show({Line{
      {shown_name(profile.player), strong},
      {fmt::format("  {} since {}", profile.player.registered.value_or(false) ? "here" : "a guest",
                   date_text(profile.created_ms)),
       quiet}}});
  if (profile.vacation_until_ms)
    console.say(fmt::format("On vacation until {}.", moment_text(*profile.vacation_until_ms)));
  Block ratings;
  auto standings = profile.ratings;
  for (const auto& standing : profile.ratings)
    ratings.push_back(rating_row(standing, standing.variant, "game", console.display()));
  for (const auto& standing : profile.puzzle_ratings.value_or(std::vector<protocol::Standing>())) {
    ratings.push_back(
        rating_row(standing, standing.variant + " puzzles", "puzzle", console.display()));
    standings.push_back(standing);
  }
  console.show(indented(tabulated(std::move(ratings))));
  explain_provisional(standings, console);

  Block games;
  for (const auto& card : profile.games) {
    games.push_back({{card.game},
                     {date_text(card.created_ms), quiet},
                     {variant_of(card)},
                     {players_of(card)},
                     {outcome_for(profile.player, card)},
                     {terms_of(card), quiet}});
  }
  console.show({Line{}, Line{{games_heading(profile, options), strong}}});
  console.show(indented(tabulated(std::move(games))));
  if (!profile.next) return;
  console.show(
      {Line{{fmt::format("Older games: {} profile {} --before {}", program_for(session.settings()),
                         shell_word(who), shell_word(*profile.next)),
             quiet}}});
}

void show_leaderboard(Session& session, Console& console, const std::string& variant_id) {
  const protocol::Variant variant = session.variant(variant_id);
  const auto board = session.ask<protocol::Leaderboard>(protocol::GetLeaderboard{variant.id});
  if (board.standings.empty()) {
    return console.say(fmt::format("Nobody is on the {} leaderboard yet.", variant.name));
  }
  Block rows;
  for (const auto& standing : board.standings) {
    rows.push_back({{fmt::format("{:>2}", rows.size() + 1), quiet},
                    {shown_name(standing.player)},
                    rating_cell(standing),
                    {counted(standing.games, "game"), quiet}});
  }
  console.say(variant.name, strong);
  console.show(indented(tabulated(std::move(rows))));
  explain_provisional(board.standings, console);
}

}  // namespace taflhall::cli
