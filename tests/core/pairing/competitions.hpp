#pragma once

#include <ostream>
#include <sstream>
#include <string>

#include <doctest/doctest.h>

#include "core/pairing/knockout.hpp"
#include "core/pairing/rounds.hpp"
#include "core/pairing/standings.hpp"

/// Lets tests state results briefly, and read pairings and tables as text. The seeds are A, B, C...
namespace taflhall::core::pairing::test {

enum Seed : int { A, B, C, D, E, F, G, H };

// Scores, as the pairing's first player sees them.
inline Score win(std::optional<int> moves = {}) { return {{2, 0}, moves}; }
inline Score loss(std::optional<int> moves = {}) { return {{0, 2}, moves}; }
inline Score draw() { return {{1, 1}}; }
inline Score nothing() { return {{0, 0}}; }
inline Score by_forfeit(Score score) { return {score.halves, score.moves, true}; }

inline Competition field_of(int entrants, Terms terms) {
  return {terms, std::vector<Entrant>(entrants)};
}

inline void add_all(Competition& competition, const std::vector<Pairing>& pairings) {
  for (const Pairing& pairing : pairings) add_pairing(competition, pairing);
}

inline void pair_round(Competition& competition) { add_all(competition, next_round(competition)); }

inline Competition started(int entrants, Terms terms) {
  Competition competition = field_of(entrants, terms);
  pair_round(competition);
  return competition;
}

inline void score(Competition& competition, int pairing, Score one, Score two) {
  competition.pairings.at(pairing).legs = {Leg{one}, Leg{two}};
}

/// Adds a pairing that has been played, whatever the format would have paired.
inline void meet(Competition& competition, int first, int second, Score one, Score two) {
  add_pairing(competition,
              {.round = 1, .first = first, .second = second, .legs = {Leg{one}, Leg{two}}});
}

inline Score better_seed_wins(const Pairing& pairing) {
  return pairing.first < pairing.second ? win() : loss();
}

inline Score all_draw(const Pairing& /*pairing*/) { return draw(); }

using Results = Score (*)(const Pairing&);

inline void finish_round(Competition& competition, Results results = better_seed_wins) {
  for (Pairing& pairing : competition.pairings) {
    for (Leg& leg : pairing.legs) {
      if (pairing.second && !leg.score) leg.score = results(pairing);
    }
  }
}

inline void play_out(Competition& competition, Results results = better_seed_wins) {
  finish_round(competition, results);
  while (!next_round(competition).empty()) {
    pair_round(competition);
    finish_round(competition, results);
  }
}

inline char letter(int entrant) { return static_cast<char>('A' + entrant); }

/// As in "AD BC E", where E has a bye.
inline std::string shown(const std::vector<Pairing>& pairings) {
  std::string text;
  for (const Pairing& pairing : pairings) {
    if (!text.empty()) text += ' ';
    text += letter(pairing.first);
    if (pairing.second) text += letter(*pairing.second);
  }
  return text;
}

/// As in "1 B* 3 (head_to_head 1.5:0.5), 2 A 3": rank, player, a star if they advance, and points.
inline std::string shown(const std::vector<Standing>& rows) {
  constexpr std::array criteria{"buchholz", "head_to_head", "sonneborn_berger", "shortest_win",
                                "seed"};
  std::ostringstream text;
  for (const Standing& row : rows) {
    if (&row != &rows.front()) text << ", ";
    text << row.rank << ' ' << letter(row.entrant) << (row.advances ? "* " : " ")
         << row.halves / 2.0;
    if (const auto& tie = row.tie_break) {
      text << " (" << criteria.at(static_cast<int>(tie->by)) << ' ' << tie->own;
      if (tie->next) text << ':' << *tie->next;
      text << ')';
    }
  }
  return text.str();
}

}  // namespace taflhall::core::pairing::test
