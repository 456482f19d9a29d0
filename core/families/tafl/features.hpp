#pragma once

#include "core/families/tafl/tafl.hpp"
#include "core/rules/strategy.hpp"

namespace taflhall::core::tafl {

namespace feature {
enum : std::size_t {
  attackers_left,
  defenders_left,
  attackers_reach,  // squares that the side could move to
  defenders_reach,
  contested,        // squares that both could
  covered,          // squares with an attacker between them and every edge
  defenders_out,    // defenders on other squares
  corner_guards,    // attackers two steps from a corner, where three seal it
  corner_supports,  // and three steps
  attackers_on_edge,
  king_moves,
  king_runs,        // moves after which he could escape, counted up to three
  king_open_lines,  // directions with no attacker between him and the edge
  king_besieged,    // the square of the number of attackers beside him
  king_escorts,     // defenders beside him
  king_distance,    // steps to the nearest goal
  king_on_edge,
  king_in_danger,  // an attacker could take him next
  attackers_to_move,
};
}  // namespace feature

/// Measures positions of one variant.
class Surveyor {
 public:
  explicit Surveyor(const Tafl& rules);

  [[nodiscard]] Features measure(const Position& position) const;

  /// The goal squares that the king could reach from `from`, if he stood there.
  [[nodiscard]] Reach escapes(const Board& board, Square from) const {
    const Reach goals = goals_in_line_[from.index()];
    return goals.empty() ? goals : rules_.reach_as(king, board, from) & goals;
  }

  /// Whether an attacker would take the king by arriving one `step` from him.
  [[nodiscard]] bool would_take_king(const Board& board, Direction step) const;

 private:
  void measure_ground(const Board& board, const PerSide<SquareSet>& reach,
                      Features& features) const;
  void measure_king(const Board& board, const SquareSet& attackers_reach, Features& features) const;

  const Tafl& rules_;
  std::array<Reach, max_squares> goals_in_line_{};
  std::array<std::uint8_t, max_squares> goal_distance_{};
  SquareSet guard_posts_;
  SquareSet support_posts_;
  SquareSet edge_;
};

}  // namespace taflhall::core::tafl
