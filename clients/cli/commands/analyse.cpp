#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/analysis/explore.hpp"
#include "clients/cli/base/strings.hpp"
#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/game_request.hpp"
#include "clients/cli/commands/hints.hpp"
#include "clients/cli/commands/variant_text.hpp"
#include "clients/cli/view/evaluation_view.hpp"
#include "clients/cli/view/narration.hpp"
#include "clients/cli/view/review_view.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

Game finished_game(Session& session, Console& console, const protocol::Joined& joined) {
  const Table table(session, console, joined);
  if (!table.is_over())
    throw Failure(fmt::format("Game {} is not over, so it cannot be analysed yet.", joined.game));
  session.ask<protocol::Ok>(protocol::Leave{joined.game});
  return table.game();
}

bool names_variant(const Session& session, std::string_view typed) {
  const auto& variants = session.welcome().variants;
  return is_rules_string(typed) ||
         std::ranges::find(variants, tidy_variant(typed), &protocol::Variant::id) != variants.end();
}

Game subject_of(Session& session, Console& console, const AnalyseOptions& options) {
  if (options.setup.position || names_variant(session, options.subject)) {
    Game game{.variant = describe_variant(session, options.subject),
              .is_custom = is_rules_string(options.subject)};
    game.start = setup_for(options.setup, game.variant);
    return game;
  }
  auto reply = session.reply_to(session.send(protocol::Watch{tidy_variant(options.subject)}));
  const auto* error = std::get_if<protocol::Error>(&reply);
  if (error && !is_transient(*error)) {
    throw Failure(
        fmt::format("This server has no game or variant {}.", text::excerpt(options.subject)));
  }
  return finished_game(session, console, reply_as<protocol::Joined>(std::move(reply)));
}

protocol::Review await_review(Session& session, Console& console, const std::string& game) {
  constexpr std::int64_t progress_steps = 10;
  std::int64_t shown_step = -1;
  session.ask<protocol::Ok>(protocol::GetReview{game});
  for (;;) {
    auto message = session.next();
    if (!message) continue;
    if (std::holds_alternative<protocol::Welcome>(message->event))
      session.ask<protocol::Ok>(protocol::GetReview{game});
    auto* review = std::get_if<protocol::Review>(&message->event);
    if (!review || review->game != game) continue;
    const std::int64_t reviewed = std::ssize(review->assessments);
    const auto step = reviewed * progress_steps / std::max<std::int64_t>(review->positions, 1);
    if (std::exchange(shown_step, step) != step) {
      console.progress(
          fmt::format("Reviewed {} of {}", reviewed, counted(review->positions, "position")));
    }
    if (!review->done) continue;
    console.progress("");
    return std::move(*review);
  }
}

}  // namespace

void analyse(Session& session, Console& console, const AnalyseOptions& options) {
  Study study(session, console, subject_of(session, console, options));
  explore(study, console);
}

void review_game(Session& session, Console& console, const std::string& id) {
  const Game game =
      finished_game(session, console, session.ask<protocol::Joined>(protocol::Watch{id}));
  const protocol::Review review = await_review(session, console, id);
  std::vector<std::string> players;
  players.reserve(game.variant.sides.size());
  for (const std::string& side : game.variant.sides)
    players.push_back(fmt::format("{} ({})", game.name_of(side), side));
  console.say(fmt::format("{}: {}", game.variant.name, fmt::join(players, " v ")), strong);
  console.say(game.state.verdict.value_or(""));
  console.show({Line{}});
  console.show(draw_chances(game.variant, review, console.display()));
  console.show({Line{}});
  std::vector<std::string> accuracies;
  for (const std::string& side : game.variant.sides) {
    if (review.accuracy && review.accuracy->contains(side))
      accuracies.push_back(
          fmt::format("{} {}%", game.name_of(side), share_of(review.accuracy->at(side), 100)));
  }
  if (!accuracies.empty()) console.say(fmt::format("Accuracy: {}", fmt::join(accuracies, ", ")));
  console.say(review.turning_points.empty()
                  ? "No single move turned the game."
                  : "Turning points (? on the graph), with the fall in the player's chances",
              strong);
  for (const auto& point : review.turning_points)
    console.say(narrate_turning_point(game, review, point));
  console.show({Line{}, Line{{fmt::format("To try other moves: {} analyse {}",
                                          program_for(session.settings()), shell_word(id)),
                              quiet}}});
}

}  // namespace taflhall::cli
