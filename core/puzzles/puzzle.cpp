#include "core/puzzles/puzzle.hpp"

namespace taflhall::core::puzzles {

Game Puzzle::game_at(int ply) const {
  Game game(rules, position);
  for (const Move move : std::span(solution).first(ply)) game.play(move);
  return game;
}

bool Puzzle::accepts(int ply, Move move) const {
  if (ply < 0 || ply >= std::ssize(solution) || ply % 2 != 0) return false;
  if (move == solution[ply]) return true;
  if (goal != Goal::win || ply + 1 != std::ssize(solution)) return false;
  const Game game = game_at(ply);
  if (rules->object_to(game.position(), move)) return false;
  const auto outcome = game.outcome_after(move);
  return outcome && outcome->winner == solver();
}

}  // namespace taflhall::core::puzzles
