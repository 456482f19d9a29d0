#include "core/puzzles/difficulty.hpp"

#include "core/engine/search.hpp"
#include "core/puzzles/threats.hpp"

namespace taflhall::core::puzzles {
namespace {

/// For the ideas that people look for last.
int surprise_of(Theme theme) {
  switch (theme) {
    case Theme::sacrifice:
    case Theme::quiet_move:
    case Theme::fort:
    case Theme::no_moves: return 200;
    case Theme::ring:
    case Theme::shieldwall:
    case Theme::clearance: return 120;
    default: return 0;
  }
}

}  // namespace

int difficulty_of(const Puzzle& puzzle) {
  const Game game = puzzle.game_at(0);
  const bool is_save = puzzle.goal == Goal::save;
  // Each further save is a small puzzle of its own, but the other goals must be seen to the end.
  int rating =
      (puzzle.goal == Goal::win ? 600 : 750) + (is_save ? 150 : 300) * (puzzle.moves() - 1);
  if (is_save && threats_of(game.rules(), puzzle.position, opponent(puzzle.solver())).wins == 0)
    rating += 300;
  rating += 2 * static_cast<int>(game.legal_moves().size());
  for (const Theme theme : puzzle.themes) rating += surprise_of(theme);
  for (const int depth : {1, 3}) {
    const search::Skill beginner{.depth = depth, .positions = 4000, .uses_network = false};
    if (!puzzle.accepts(0, search::Searcher().search(game, beginner).line.front())) rating += 120;
  }
  return rating / 10 * 10;
}

}  // namespace taflhall::core::puzzles
