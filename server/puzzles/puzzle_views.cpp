#include "server/puzzles/puzzle_views.hpp"

#include <cmath>

#include "server/analysis/analysis_views.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/variant_views.hpp"

namespace taflhall::server {
namespace {

protocol::PuzzleGoal goal_view(core::puzzles::Goal goal) {
  if (goal == core::puzzles::Goal::win) return protocol::PuzzleGoal::win;
  return goal == core::puzzles::Goal::save ? protocol::PuzzleGoal::save
                                           : protocol::PuzzleGoal::gain;
}

std::optional<protocol::PuzzleEnding> ending_on(const protocol::Analysis& board) {
  if (!board.result) return std::nullopt;
  return protocol::PuzzleEnding{*board.result, *board.verdict, *board.verdict_key,
                                board.verdict_args};
}

}  // namespace

protocol::PuzzleState puzzle_view(const puzzle_stock::Item& item, const PuzzleAttempt& attempt,
                                  const puzzle_scores::Encounter& encounter) {
  const core::puzzles::Puzzle& puzzle = item.puzzle;
  const protocol::Analysis board = analysis_view(attempt.game);
  protocol::PuzzleState view{.puzzle = puzzle.id,
                             .description = variant_view(*puzzle.rules),
                             .side = side_name(puzzle.solver(), puzzle.rules->profile()),
                             .goal = goal_view(puzzle.goal),
                             .length = puzzle.moves(),
                             .rating = score_view(encounter.puzzle),
                             .solver = score_view(encounter.solver),
                             .progress = attempt.progress,
                             .start = board.start,
                             .history = board.history,
                             .position = board.position,
                             .turn = board.turn,
                             .hand = board.hand,
                             .runner = board.runner,
                             .ending = ending_on(board),
                             .game = item.game,
                             .game_ply = item.game_ply};
  for (const auto theme : puzzle.themes) view.themes.emplace_back(to_text(theme));
  if (attempt.game.ply() < std::ssize(puzzle.solution)) {
    view.legal = board.legal;
    view.fatal = board.fatal;
  }
  if (const auto& first = encounter.first_try)
    view.first_try = protocol::FirstTry{first->is_solved, first->change, first->is_fresh};
  return view;
}

protocol::Refutation refutation_view(const core::Game& before, core::Move wrong_move,
                                     const std::optional<core::puzzles::Refutation>& refutation) {
  core::Game game = before;
  game.play(wrong_move);
  for (const core::Move move : refutation ? refutation->line : std::vector<core::Move>()) {
    if (!game.outcome()) game.play(move);
  }
  const protocol::Analysis board = analysis_view(game);
  protocol::Refutation view{{board.history.begin() + before.ply(), board.history.end()},
                            board.position,
                            board.hand,
                            ending_on(board)};
  if (refutation) view.kind = std::string(to_text(refutation->kind));
  return view;
}

protocol::PuzzleRating score_view(const puzzle_scores::Score& score) {
  return {std::llround(score.rating.value), score.rating.deviation > glicko::provisional_deviation,
          score.tries, score.solved};
}

}  // namespace taflhall::server
