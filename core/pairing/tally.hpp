#pragma once

#include "core/pairing/standings.hpp"

namespace taflhall::core::pairing {

/// A pairing in which a game has a score, as one of its players sees it.
struct Meeting {
  int opponent = 0;
  int halves = 0;
};

/// What one entrant has scored, and against whom.
struct Tally {
  int halves = 0;
  int played = 0;
  int byes = 0;  // in a Swiss
  std::optional<int> shortest_win;
  std::vector<Meeting> meetings;
};

using Tallies = std::vector<Tally>;  // by entrant

enum class Stage : std::uint8_t { whole, groups, final };

Tallies tally(const Competition& competition, Stage stage);

Standing unranked_row(const Tallies& tallies, int entrant);

// In both of these a forfeit counts as any other game. A bye counts as two wins against an opponent
// with the player's own points, as an unplayed round does in chess.

/// The sum of their opponents' points.
double buchholz(const Tallies& tallies, int entrant);

/// The sum, over their games, of the points that they took times the opponent's points.
double sonneborn_berger(const Tallies& tallies, int entrant);

}  // namespace taflhall::core::pairing
