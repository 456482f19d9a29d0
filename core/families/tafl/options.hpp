#pragma once

#include "core/board/profile.hpp"

/// The tafl family: a king and his defenders against a larger force of attackers.
namespace taflhall::core::tafl {

inline constexpr Side attackers = Side::one;
inline constexpr Side defenders = Side::two;
inline constexpr Piece attacker = Piece::soldier_one;
inline constexpr Piece defender = Piece::soldier_two;
inline constexpr Piece king = Piece::king;

inline constexpr Family family{
    .name = "tafl",
    .sides = {{{{"attackers"}, {"defenders"}}}},
    .pieces = {{{'t', "attacker"}, {'T', "defender"}, {'K', "king"}}},
    .has_hands = false,
    .has_fatal_moves = false,
};

class PieceSet {
 public:
  constexpr PieceSet(std::initializer_list<Piece> pieces = {}) {
    for (const Piece piece : pieces) insert(piece);
  }
  constexpr void insert(Piece piece) { members_[index_of(piece)] = true; }
  [[nodiscard]] constexpr bool contains(Piece piece) const { return members_[index_of(piece)]; }
  constexpr bool operator==(const PieceSet&) const = default;

 private:
  std::array<bool, all_pieces.size()> members_{};
};

inline constexpr PieceSet everyone{attacker, defender, king};

/// The corners or the throne: some squares, and how they treat each piece.
struct Zone {
  SquareSet squares;
  PieceSet may_stop{king};
  PieceSet may_pass = everyone;
  PieceSet may_enter = everyone;  // from outside the zone
  PieceSet hostile_when_empty = everyone;
  PieceSet hostile_when_held = everyone;

  bool operator==(const Zone&) const = default;
};

enum class Goal { corner, edge };

/// The king may capture by moving (as hammer), by standing (as anvil), both or neither.
enum class KingArms { both, hammer, anvil, none };

/// Where it takes four sides, and not two, to capture the king.
enum class KingStrength {
  everywhere,
  everywhere_but_edge,  // the edge counts as one of the four
  near_throne,          // on it or beside it
  nowhere,
  on_throne,
};

enum class Repetition { draw, ignored, mover_wins, mover_loses, attackers_win };

/// Whether a run of soldiers along an edge can be captured at once.
enum class Shieldwall { none, between_pieces, also_against_corner };

/// Everything in which one tafl variant differs from another. The defaults are OpenTafl's.
struct Options {
  Board start;
  Side first = attackers;
  Goal goal = Goal::corner;
  KingArms king_arms = KingArms::both;
  KingStrength king_strength = KingStrength::everywhere;
  Repetition repetition = Repetition::draw;
  bool ring_wins = true;
  bool edge_fort_wins = false;
  Shieldwall shieldwall = Shieldwall::none;
  bool shieldwall_needs_flank = true;  // or else a move inland of it can spring it too
  bool linnaean_capture = false;       // of the last defender beside a king besieged on his throne
  Zone corners{.may_pass = {king}};
  Zone throne{.hostile_when_held = {attacker}};

  bool operator==(const Options&) const = default;
};

}  // namespace taflhall::core::tafl
