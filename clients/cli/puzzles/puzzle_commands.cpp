#include "clients/cli/puzzles/puzzle_commands.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/base/strings.hpp"
#include "clients/cli/puzzles/puzzle_board.hpp"
#include "clients/cli/puzzles/puzzle_text.hpp"
#include "clients/cli/view/narration.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

protocol::PuzzleState puzzle_with_id(Session& session, const std::string& id) {
  auto reply = session.reply_to(session.send(protocol::GetPuzzle{id}));
  const auto* error = std::get_if<protocol::Error>(&reply);
  if (error && error->code == protocol::ErrorCode::no_such_puzzle)
    throw Failure(fmt::format("This server has no puzzle or variant {}.", text::excerpt(id)));
  return reply_as<protocol::PuzzleState>(std::move(reply));
}

protocol::PuzzleState first_puzzle(Session& session, const PuzzleOptions& options) {
  std::optional<std::string> variant;
  if (options.subject) {
    const auto& variants = session.welcome().variants;
    const bool is_variant =
        std::ranges::count(variants, lowercase(*options.subject), &protocol::Variant::id) > 0;
    if (!is_variant && !options.is_daily) return puzzle_with_id(session, *options.subject);
    variant = session.variant(*options.subject).id;
  }
  if (options.is_daily) return session.ask<protocol::PuzzleState>(protocol::DailyPuzzle{variant});
  return session.ask<protocol::PuzzleState>(protocol::NextPuzzle{variant, options.theme});
}

}  // namespace

void solve_puzzles(Session& session, Console& console, const PuzzleOptions& options) {
  PuzzleBoard board(session, console, first_puzzle(session, options), options.theme);
  take_orders(board, console);
}

void list_puzzles(Session& session, Console& console) {
  const auto sets = session.ask<protocol::PuzzleSets>(protocol::GetPuzzles{}).sets;
  for (const protocol::PuzzleSet& set : sets) {
    const protocol::PuzzleRating& solver = set.solver;
    const std::string score = solver.tries == 0
                                  ? "You have tried none."
                                  : fmt::format("You have solved {} of {}, and are rated {}",
                                                solver.solved, solver.tries, rating_text(solver));
    console.show({Line{{set.variant, strong},
                       {fmt::format("  {}. {}", counted(set.puzzles, "puzzle"), score)}}});
    std::vector<std::string> themes;
    themes.reserve(set.themes.size());
    for (const auto& [theme, count] : set.themes)
      themes.push_back(fmt::format("{} ({})", theme, count));
    console.show(indented(
        wrapped(fmt::to_string(fmt::join(themes, ", ")), console.prose_width() - 2, quiet)));
  }
}

}  // namespace taflhall::cli
