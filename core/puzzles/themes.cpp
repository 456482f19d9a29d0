#include "core/puzzles/themes.hpp"

#include <set>

#include "core/puzzles/threats.hpp"

namespace taflhall::core::puzzles {
namespace {

using Themes = std::set<Theme>;

Theme theme_of(Reason reason) {
  switch (reason) {
    case Reason::king_escaped: return Theme::escape;
    case Reason::king_captured: return Theme::king_capture;
    case Reason::encircled: return Theme::ring;
    case Reason::exit_fort: return Theme::fort;
    case Reason::eliminated: return Theme::last_piece;
    default: return Theme::no_moves;
  }
}

/// Whether `move` passes over `square`, or ends on it.
bool crosses(Move move, Square square) {
  if (move.is_placement()) return move.to == square;
  for (Square passed = move.to; passed != move.from; passed = passed - direction_of(move)) {
    if (passed == square) return true;
  }
  return false;
}

int pieces_taken(const Ply& ply) {
  return static_cast<int>(std::ssize(ply.captures) - std::ranges::count(ply.captures, ply.move.to));
}

bool is_sacrifice(std::span<const Ply> plies) {
  const Ply& own = plies.front();
  const auto takes_it = [&](const Ply& ply) {
    return std::ranges::count(ply.captures, own.move.to) > 0;
  };
  return takes_it(own) || (plies.size() > 1 && own.captures.empty() && takes_it(plies[1]));
}

bool clears_kings_way(const Puzzle& puzzle, const Position& position, std::span<const Ply> plies) {
  const Square king = position.board.king();
  const Square left = plies.front().move.from;
  if (!position.board.holds(puzzle.solver(), king) || left == king) return false;
  const auto run = std::ranges::find(plies, king, [](const Ply& ply) { return ply.move.from; });
  return run != plies.end() && crosses(run->move, left);
}

/// Of the solver's move that begins `plies`.
void add_tactics(const Puzzle& puzzle, const Position& position, std::span<const Ply> plies,
                 Themes& themes) {
  const Rules& rules = *puzzle.rules;
  const Ply& own = plies.front();
  const bool is_first = plies.size() == puzzle.solution.size();
  if (is_first && pieces_taken(own) > 0) themes.insert(Theme::capture);
  if (pieces_taken(own) > 1) themes.insert(Theme::double_capture);
  if (std::ranges::any_of(own.captures, [&](Square square) {
        return square != own.move.to && !are_neighbours(square, own.move.to);
      }))
    themes.insert(Theme::shieldwall);
  if (is_sacrifice(plies)) themes.insert(Theme::sacrifice);
  if (puzzle.goal == Goal::save || plies.size() == 1) return;

  const Threats before = threats_of(rules, position, own.side);
  const Threats now = threats_of(rules, after(rules, position, own.move), own.side);
  const bool attacks = puzzle.goal == Goal::gain && now.victims > before.victims;
  if (now.wins > 1) themes.insert(Theme::double_threat);
  if (attacks && now.victims + now.wins > 1) themes.insert(Theme::fork);
  if (is_first && own.captures.empty() && now.wins == 0 && !attacks)
    themes.insert(Theme::quiet_move);
  if (clears_kings_way(puzzle, position, plies)) themes.insert(Theme::clearance);
}

/// Of a first move that saves the game, and captures nothing.
Theme kind_of_save(const Puzzle& puzzle, Prover& prover) {
  const Move move = puzzle.solution.front();
  const Board& board = puzzle.position.board;
  if (move.from == board.king() || board.pieces(puzzle.solver()).count() == 1) return Theme::flight;
  const Side enemy = opponent(puzzle.solver());
  const auto dangers = prover.good_moves(Aim::win(enemy), with_turn(puzzle.position, enemy),
                                         save_horizon, MoveList::static_capacity);
  const auto is_blocked = [&](Move danger) { return crosses(danger, move.to); };
  return std::ranges::any_of(dangers, is_blocked) ? Theme::block : Theme::quiet_move;
}

}  // namespace

std::vector<Theme> themes_of(const Puzzle& puzzle, Prover& prover) {
  const Game game = puzzle.game_at(static_cast<int>(puzzle.solution.size()));
  Themes themes;
  for (int ply = 0; ply < game.ply(); ply += 2)
    add_tactics(puzzle, puzzle.game_at(ply).position(), game.history().subspan(ply), themes);
  if (puzzle.goal == Goal::win) themes.insert(theme_of(game.outcome()->reason));
  if (puzzle.goal == Goal::save && !themes.contains(Theme::capture))
    themes.insert(kind_of_save(puzzle, prover));
  if (themes.empty()) themes.insert(Theme::capture);
  if (puzzle.solution.front().is_placement()) themes.insert(Theme::placement);
  return {themes.begin(), themes.end()};
}

}  // namespace taflhall::core::puzzles
