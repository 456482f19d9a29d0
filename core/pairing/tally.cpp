#include "core/pairing/tally.hpp"

#include "core/pairing/scores.hpp"

namespace taflhall::core::pairing {
namespace {

constexpr int bye_halves = 4;

bool is_in(Stage stage, const Pairing& pairing) {
  return stage == Stage::whole || stage == (pairing.group == 0 ? Stage::final : Stage::groups);
}

void add_games(Tally& own, const Pairing& pairing, int seat, int opponent) {
  const int halves = halves_of(pairing, seat);
  own.halves += halves;
  own.played += games_scored(pairing);
  own.shortest_win = shorter(own.shortest_win, shortest_win_of(pairing, seat));
  own.meetings.push_back({opponent, halves});
}

}  // namespace

Tallies tally(const Competition& competition, Stage stage) {
  Tallies tallies(competition.entrants.size());
  for (const Pairing& pairing : competition.pairings) {
    if (!is_in(stage, pairing)) continue;
    if (pairing.second && games_scored(pairing) > 0) {
      add_games(tallies[pairing.first], pairing, 0, *pairing.second);
      add_games(tallies[*pairing.second], pairing, 1, pairing.first);
    } else if (!pairing.second && competition.terms.format == Format::swiss) {
      tallies[pairing.first].halves += bye_halves;
      ++tallies[pairing.first].byes;
    }
  }
  return tallies;
}

Standing unranked_row(const Tallies& tallies, int entrant) {
  const Tally& own = tallies[entrant];
  return {.entrant = entrant,
          .halves = own.halves,
          .played = own.played,
          .shortest_win = own.shortest_win};
}

double buchholz(const Tallies& tallies, int entrant) {
  const Tally& own = tallies[entrant];
  int halves = own.byes * own.halves;
  for (const Meeting& meeting : own.meetings) halves += tallies[meeting.opponent].halves;
  return halves / 2.0;
}

double sonneborn_berger(const Tallies& tallies, int entrant) {
  const Tally& own = tallies[entrant];
  int quarters = own.byes * bye_halves * own.halves;
  for (const Meeting& meeting : own.meetings) {
    quarters += meeting.halves * tallies[meeting.opponent].halves;
  }
  return quarters / 4.0;
}

}  // namespace taflhall::core::pairing
