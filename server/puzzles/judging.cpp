#include "server/puzzles/judging.hpp"

namespace taflhall::server {

Refusable<PuzzleAttempt> judge_attempt(const core::puzzles::Puzzle& puzzle,
                                       const std::vector<std::string>& moves) {
  using protocol::PuzzleProgress;
  const auto not_the_line = [] {
    return refusal(ErrorCode::bad_request, {"error.not_the_puzzles_line"});
  };
  if (moves.size() % 2 == 0 || moves.size() > puzzle.solution.size()) return not_the_line();

  core::Game game = puzzle.game_at(0);
  for (const std::string& text : moves) {
    const auto move = core::parse_move(text);
    if (!move) return refusal(ErrorCode::illegal_move, {"error.move_notation"});
    if (game.ply() % 2 != 0) {
      if (*move != puzzle.solution[game.ply()]) return not_the_line();
    } else if (const auto objection = puzzle.rules->object_to(game.position(), *move)) {
      return refusal(ErrorCode::illegal_move, core::explain(*objection, game.profile()));
    } else if (!puzzle.accepts(game.ply(), *move)) {
      return PuzzleAttempt{PuzzleProgress::wrong, std::move(game), move};
    }
    game.play(*move);
  }
  if (moves.size() == puzzle.solution.size())
    return PuzzleAttempt{PuzzleProgress::solved, std::move(game)};
  game.play(puzzle.solution[moves.size()]);
  return PuzzleAttempt{PuzzleProgress::right, std::move(game)};
}

}  // namespace taflhall::server
