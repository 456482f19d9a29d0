#include "core/pairing/knockout.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/pairing/field.hpp"
#include "core/pairing/rounds.hpp"
#include "core/pairing/scores.hpp"

namespace taflhall::core::pairing {
namespace {

/// The number of each match's last pairing, by round and slot.
std::map<std::pair<int, int>, int> last_pairings(const Competition& competition) {
  std::map<std::pair<int, int>, int> last;
  if (competition.terms.format != Format::knockout) return last;
  for (int number = 0; const Pairing& pairing : competition.pairings) {
    last[{pairing.round, pairing.slot}] = number++;
  }
  return last;
}

/// A game that was given up unplayed is the shortest of wins, or it would pay to give one up.
std::optional<int> length_of_win(const Pairing& pairing, int seat) {
  const auto was_given_up = [seat](const Leg& leg) {
    const Score& score = leg.score.value();
    return score.halves[seat] > score.halves[1 - seat] && (score.is_forfeit || score.moves == 0);
  };
  return std::ranges::any_of(pairing.legs, was_given_up) ? 0 : shortest_win_of(pairing, seat);
}

std::optional<MatchResult> result_on_board(const Pairing& pairing) {
  const auto player = [&](bool is_first) { return is_first ? pairing.first : *pairing.second; };
  const int lead = halves_of(pairing, 0) - halves_of(pairing, 1);
  if (lead != 0) return MatchResult{player(lead > 0), WonBy::points};

  const auto first = length_of_win(pairing, 0);
  const auto second = length_of_win(pairing, 1);
  if (!first || !second || first == second) return std::nullopt;
  return MatchResult{player(first < second), WonBy::shortest_win};
}

bool has_forfeit(const Pairing& pairing) {
  return std::ranges::any_of(pairing.legs,
                             [](const Leg& leg) { return leg.score && leg.score->is_forfeit; });
}

/// Of a pairing whose games are scored. None if it calls for a further pair.
std::optional<MatchResult> result_of(const Competition& competition, const Pairing& pairing) {
  if (!pairing.second) return MatchResult{pairing.first, WonBy::bye};
  const auto on_board = result_on_board(pairing);
  const bool first_left = is_withdrawn_by(competition, pairing.first, pairing.round);
  const bool second_left = is_withdrawn_by(competition, *pairing.second, pairing.round);
  if (first_left != second_left) {
    const int stayer = first_left ? *pairing.second : pairing.first;
    const bool won_anyway = on_board && on_board->winner == stayer && !has_forfeit(pairing);
    return won_anyway ? on_board : MatchResult{stayer, WonBy::withdrawal};
  }
  if (on_board) return on_board;
  if (!pairing.is_decider && !first_left) return std::nullopt;
  return MatchResult{std::min(pairing.first, *pairing.second), WonBy::seed};
}

}  // namespace

std::vector<std::optional<MatchResult>> match_results(const Competition& competition) {
  std::vector<std::optional<MatchResult>> results(competition.pairings.size());
  for (const auto& [match, number] : last_pairings(competition)) {
    const Pairing& pairing = competition.pairings[number];
    if (is_scored(pairing)) results[number] = result_of(competition, pairing);
  }
  return results;
}

std::vector<Pairing> deciders_due(const Competition& competition) {
  std::vector<Pairing> deciders;
  for (const auto& [match, number] : last_pairings(competition)) {
    const Pairing& tied = competition.pairings[number];
    if (!is_scored(tied) || result_of(competition, tied)) continue;
    deciders.push_back({.round = tied.round,
                        .slot = tied.slot,
                        .first = tied.first,
                        .second = tied.second,
                        .is_decider = true});
  }
  return deciders;
}

}  // namespace taflhall::core::pairing
