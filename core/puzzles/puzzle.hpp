#pragma once

#include <string>
#include <vector>

#include "core/notation/notation.hpp"
#include "core/rules/game.hpp"

/// Positions in which one move alone works. docs/engine.md says what is proved of each.
namespace taflhall::core::puzzles {

enum class Goal : std::uint8_t { win, save, gain };

inline constexpr auto goal_ids = std::to_array<std::string_view>({"win", "save", "gain"});

enum class Theme : std::uint8_t {
  // How the game is won
  escape,
  king_capture,
  ring,
  fort,
  last_piece,
  no_moves,
  // What the solver's moves do
  double_threat,  // threatens to win in two ways
  fork,           // attacks two pieces, or one while it threatens to win
  sacrifice,
  quiet_move,  // the first move neither captures nor threatens to win at once
  clearance,   // a soldier makes way for the king
  capture,
  double_capture,
  shieldwall,
  block,      // saves the game by standing in the way
  flight,     // saves it by moving the hunted piece
  placement,  // Fidchell, with pieces still in hand
};

inline constexpr auto theme_ids = std::to_array<std::string_view>(
    {"escape", "king_capture", "ring", "fort", "last_piece", "no_moves", "double_threat", "fork",
     "sacrifice", "quiet_move", "clearance", "capture", "double_capture", "shieldwall", "block",
     "flight", "placement"});

inline constexpr int most_moves = 5;
/// In a `save`, every wrong move loses within this many of the other side's moves.
inline constexpr int save_horizon = 2;

struct Puzzle {
  std::string id;  // ten letters and digits, the same for every mirror image
  SharedRules rules;
  Position position;  // a legal set-up with no past; the solver is to move
  Goal goal = Goal::win;
  /// The solver's moves and the replies in turn. The first and the last are the solver's.
  std::vector<Move> solution;
  std::vector<Theme> themes;  // at least one
  int difficulty = 1500;      // a first guess at its Glicko rating

  [[nodiscard]] Side solver() const { return position.turn; }
  /// How many the solver makes.
  [[nodiscard]] int moves() const { return static_cast<int>(solution.size() + 1) / 2; }
  /// The game after the first `ply` moves of the solution.
  [[nodiscard]] Game game_at(int ply) const;
  /// Whether `move`, legal or not, is right after the first `ply` moves of the solution: it is the
  /// solution's, or it wins the game as the last move of a `win`. This does no search.
  [[nodiscard]] bool accepts(int ply, Move move) const;
};

constexpr std::string_view to_text(Goal goal) { return goal_ids[static_cast<std::size_t>(goal)]; }
constexpr std::string_view to_text(Theme theme) {
  return theme_ids[static_cast<std::size_t>(theme)];
}
// Or else those two would hide the ones for moves and boards.
using core::to_text;

}  // namespace taflhall::core::puzzles
