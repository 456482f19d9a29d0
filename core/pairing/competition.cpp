#include "core/pairing/competition.hpp"

#include <algorithm>

#include "core/pairing/rounds.hpp"
#include "core/pairing/scores.hpp"

namespace taflhall::core::pairing {
namespace {

void forfeit_for_withdrawn(const std::vector<Entrant>& entrants, Pairing& pairing) {
  if (!pairing.second) return;
  const bool has_first = !entrants[pairing.first].is_withdrawn;
  const bool has_second = !entrants[*pairing.second].is_withdrawn;
  if (has_first && has_second) return;
  for (Leg& leg : pairing.legs) {
    if (leg.score || leg.is_under_way) continue;
    leg.score = Score{.halves = {has_first ? 2 : 0, has_second ? 2 : 0}, .is_forfeit = true};
  }
}

bool has_decider(const Competition& competition, const Pairing& match) {
  return std::ranges::any_of(competition.pairings, [&](const Pairing& other) {
    return other.is_decider && other.round == match.round && other.slot == match.slot;
  });
}

}  // namespace

void add_pairing(Competition& competition, Pairing pairing) {
  forfeit_for_withdrawn(competition.entrants, pairing);
  competition.pairings.push_back(pairing);
}

void withdraw(Competition& competition, int entrant) {
  Entrant& player = competition.entrants[entrant];
  if (!player.is_withdrawn) player.withdrawn_in = present_round(competition);
  player.is_withdrawn = true;
  for (Pairing& pairing : competition.pairings) {
    if (pairing.first == entrant || pairing.second == entrant) {
      forfeit_for_withdrawn(competition.entrants, pairing);
    }
  }
}

int present_round(const Competition& competition) {
  return competition.pairings.empty() ? 0 : competition.pairings.back().round;
}

bool is_round_over(const Competition& competition) {
  return std::ranges::all_of(competition.pairings, is_scored) && deciders_due(competition).empty();
}

bool is_sealed(const Competition& competition, int pairing) {
  const Pairing& played = competition.pairings[pairing];
  if (competition.terms.format != Format::knockout) {
    return played.group != 0 && competition.pairings.back().group == 0;
  }
  return played.round < present_round(competition) ||
         (!played.is_decider && has_decider(competition, played));
}

}  // namespace taflhall::core::pairing
