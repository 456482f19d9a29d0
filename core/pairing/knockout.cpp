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

std::optional<MatchResult> result_on_board(const Pairing& pairing) {
  const auto player = [&](bool is_first) { return is_first ? pairing.first : *pairing.second; };
  const int lead = halves_of(pairing, 0) - halves_of(pairing, 1);
  if (lead != 0) return MatchResult{player(lead > 0), WonBy::points};

  // It takes two lengths, or one who missed a game would beat the opponent who came to both.
  const auto first = shortest_win_of(pairing, 0);
  const auto second = shortest_win_of(pairing, 1);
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
