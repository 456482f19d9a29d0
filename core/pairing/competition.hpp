#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

/// Who meets whom in a tournament, and how they stand. Entrants are numbered from 0 by seed, the
/// strongest first, and a late entrant takes the next number. Only a Swiss pairs late entrants.
namespace taflhall::core::pairing {

enum class Format : std::uint8_t { round_robin, swiss, knockout };

struct Terms {
  Format format{};
  int rounds = 0;  // of a Swiss, or 0 for as many as suit the field
  int groups = 1;  // of a round robin; a small field has fewer
  int advancing = 2;
  bool plays_stage_at_once = false;  // in a round robin, rather than round by round
};

struct Score {
  std::array<int, 2> halves{};  // half points, for the pairing's first and second player
  std::optional<int> moves;     // of a win, if they were counted: 0 if the loser made none
  bool is_forfeit = false;

  bool operator==(const Score&) const = default;
};

/// One game. The pairing's first player has side one in the first, and the second in the second.
struct Leg {
  std::optional<Score> score;
  bool is_under_way = false;  // so that a withdrawal leaves it to be finished
};

struct Pairing {
  int round = 0;  // from 1, and running on through a final
  int group = 0;  // from 1, or 0 for the final or the only table
  int slot = 0;   // in a knockout's round: 2n and 2n+1 lead to n
  int first = 0;
  std::optional<int> second;  // none for a bye, whose legs stay empty
  bool is_decider = false;    // the further pair of a tied knockout match
  std::array<Leg, 2> legs;
};

struct Entrant {
  bool is_withdrawn = false;
  int withdrawn_in = 0;  // the round, kept so that a withdrawal undoes no earlier qualification
};

struct Competition {
  Terms terms;
  std::vector<Entrant> entrants;
  std::vector<Pairing> pairings;  // in the order in which they were made
};

/// Appends it. A withdrawn player forfeits both games at once, and two score nothing.
void add_pairing(Competition& competition, Pairing pairing);

/// They forfeit each game that has no score and is not under way.
void withdraw(Competition& competition, int entrant);

/// The latest that is paired, or 0.
int present_round(const Competition& competition);

/// Whether every game has a score, and no knockout match is still tied.
bool is_round_over(const Competition& competition);

/// Whether a different score in that pairing could no longer take effect, because its players'
/// places in a later round or stage follow from it.
bool is_sealed(const Competition& competition, int pairing);

}  // namespace taflhall::core::pairing
