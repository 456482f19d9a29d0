#pragma once

#include <algorithm>

#include "core/board/profile.hpp"

/// The tafl family: a king and his defenders against a larger force of attackers.
namespace taflhall::core::tafl {

inline constexpr Side attackers = Side::one;
inline constexpr Side defenders = Side::two;
inline constexpr Piece attacker = soldier_of(attackers);
inline constexpr Piece defender = soldier_of(defenders);
inline constexpr Piece king = the_king;

inline constexpr Family family{
    .name = "tafl",
    .sides = {{{{"attackers"}, {"defenders"}}}},
    .pieces = name_pieces({
        {attacker, {'t', "attacker"}},
        {defender, {'T', "defender"}},
        {king, {'K', "king"}},
        {{Kind::commander, attackers}, {'c', "commander"}},
        {{Kind::commander, defenders}, {'C', "commander"}},
        {{Kind::knight, attackers}, {'n', "knight"}},
        {{Kind::knight, defenders}, {'N', "knight"}},
    }),
    .has_hands = false,
    .has_fatal_moves = false,
};

constexpr PieceSet all_of(std::initializer_list<Side> sides) {
  PieceSet pieces;
  for (const Piece piece : all_pieces) {
    if (std::ranges::find(sides, piece.side) != sides.end()) pieces.insert(piece);
  }
  return pieces;
}

inline constexpr PieceSet everyone = all_of({attackers, defenders});

/// The corners, the throne or one side's camps: some squares, and how they treat each piece.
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

/// A jump goes over an enemy soldier who stands next to the piece, to the empty square beyond.
enum class Jump {
  none,
  restricted,  // only from or to a corner, the throne or a camp of its own side
  plain,
  capturing,  // takes the soldier
};

/// What a piece that has captured must do before the turn ends, for as long as it can.
enum class Berserk { none, capture_again, move_again };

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
  Zone throne{.hostile_when_held = all_of({attackers})};
  // OpenTafl calls them fortresses.
  Zone attackers_camps{.may_stop = everyone,
                       .hostile_when_empty = all_of({defenders}),
                       .hostile_when_held = all_of({defenders})};
  Zone defenders_camps{.may_stop = all_of({defenders}),
                       .may_pass = all_of({defenders}),
                       .hostile_when_empty = all_of({attackers}),
                       .hostile_when_held = all_of({attackers})};
  bool camps_are_separate = false;  // a piece that comes from another camp comes from outside
  SquareSet shelters;               // squares of a camp that are not hostile to its own side
  bool twice_is_repetition = false;
  Jump king_jump = Jump::none;
  Jump commander_jump = Jump::plain;
  Jump knight_jump = Jump::capturing;
  Berserk berserk = Berserk::none;
  PerPiece<int> speed_limits;  // in squares; 0 for none

  bool operator==(const Options&) const = default;

  /// Where they overlap, the first counts.
  [[nodiscard]] std::array<const Zone*, 4> zones() const {
    return {&corners, &throne, &attackers_camps, &defenders_camps};
  }
  [[nodiscard]] const Zone& camps_of(Side side) const {
    return side == attackers ? attackers_camps : defenders_camps;
  }
  [[nodiscard]] bool has_camps() const {
    return !attackers_camps.squares.empty() || !defenders_camps.squares.empty();
  }
  [[nodiscard]] Jump jump_of(Kind kind) const {
    const std::array jumps{Jump::none, commander_jump, knight_jump, king_jump};
    return jumps[static_cast<std::size_t>(kind)];
  }
};

/// Soldiers, the king and whichever officers are on `start`, in the order of `all_pieces`.
inline std::vector<Piece> pieces_in(const Board& start) {
  std::vector<Piece> pieces;
  for (const Piece piece : all_pieces) {
    const auto is_there = [&](Square square) { return start.kind_at(square) == piece.kind; };
    if (!piece.is_officer() || start.pieces(piece.side).any(is_there)) pieces.push_back(piece);
  }
  return pieces;
}

}  // namespace taflhall::core::tafl
