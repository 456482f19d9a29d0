#include "core/pairing/swiss.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "core/pairing/field.hpp"
#include "core/pairing/matching.hpp"
#include "core/pairing/tally.hpp"

namespace taflhall::core::pairing {
namespace {

struct Contender {
  int entrant = 0;
  Tally record;
};

/// Those to be paired, by points and then by seed. A place is an index into it.
using Ladder = std::vector<Contender>;

Ladder ladder_of(const Competition& competition) {
  Tallies tallies = tally(competition, Stage::whole);
  Ladder ladder;
  for (const int entrant : everyone(competition)) {
    if (competition.entrants[entrant].is_withdrawn) continue;
    ladder.push_back({entrant, std::move(tallies[entrant])});
  }
  std::ranges::stable_sort(ladder, std::greater{},
                           [](const Contender& player) { return player.record.halves; });
  return ladder;
}

/// The places that may have the bye, from the bottom up, and none if the field is even. One who
/// has just entered came to play, and is last in line.
std::vector<int> bye_queue(const Ladder& ladder) {
  std::vector<int> queue;
  if (ladder.size() % 2 == 0) return queue;
  for (int place = static_cast<int>(ladder.size()) - 1; place >= 0; --place) {
    if (ladder[place].record.byes == 0) queue.push_back(place);
  }
  std::stable_partition(queue.begin(), queue.end(),
                        [&](int place) { return ladder[place].record.played > 0; });
  return queue;
}

/// The place that each would meet if nobody had met before. The top half of those on a score meet
/// its bottom half, and one who is left over meets the best of the next score.
std::vector<int> natural_opponents(const Ladder& ladder, const std::vector<int>& byes) {
  std::vector<int> opponents(ladder.size());
  std::iota(opponents.begin(), opponents.end(), 0);
  std::vector<int> places = opponents;
  if (!byes.empty()) std::erase(places, byes.front());

  for (auto top = places.begin(); places.end() - top >= 2;) {
    const auto level = std::count_if(top, places.end(), [&](int place) {
      return ladder[place].record.halves == ladder[*top].record.halves;
    });
    const auto half = std::max<std::ptrdiff_t>(1, level / 2);
    for (int board = 0; board < half; ++board) {
      std::swap(opponents[top[board]], opponents[top[half + board]]);
    }
    top += 2 * half;
  }
  return opponents;
}

bool have_met(const Contender& one, const Contender& other) {
  return std::ranges::count(one.record.meetings, other.entrant, &Meeting::opponent) > 0;
}

std::int64_t squared(int number) { return std::int64_t{number} * number; }

/// Every meeting that is allowed, with the bye as a place below the last. What matters most is who
/// has the bye, then like scores, then natural opponents: each unit outweighs all that is below it.
std::vector<Edge> allowed_meetings(const Ladder& ladder) {
  const int size = static_cast<int>(ladder.size());
  const int spread = ladder.front().record.halves - ladder.back().record.halves;
  const std::int64_t score_unit = size * squared(size);
  const std::int64_t bye_unit = size * (squared(spread) + 1) * score_unit;
  const std::vector<int> byes = bye_queue(ladder);
  const std::vector<int> natural = natural_opponents(ladder, byes);

  std::vector<Edge> edges;
  for (int high = 0; high < size; ++high) {
    for (int low = high + 1; low < size; ++low) {
      if (have_met(ladder[high], ladder[low])) continue;
      const auto gap = squared(ladder[high].record.halves - ladder[low].record.halves);
      const auto detour = squared(natural[high] - low) + squared(natural[low] - high);
      edges.push_back({high, low, gap * score_unit + detour});
    }
  }
  for (int turn = 0; turn < std::ssize(byes); ++turn) {
    edges.push_back({byes[turn], size, turn * bye_unit});
  }
  return edges;
}

/// By entrant, how much more often they have been first than second.
std::vector<int> surplus_of_firsts(const Competition& competition) {
  std::vector<int> surplus(competition.entrants.size());
  for (const Pairing& pairing : competition.pairings) {
    if (!pairing.second) continue;
    ++surplus[pairing.first];
    --surplus[*pairing.second];
  }
  return surplus;
}

std::vector<Pairing> seat_partners(const Competition& competition, const Ladder& ladder,
                                   const std::vector<int>& partners) {
  const int round = present_round(competition) + 1;
  const std::vector<int> surplus = surplus_of_firsts(competition);
  std::vector<Pairing> pairings;
  for (int place = 0; place < std::ssize(ladder); ++place) {
    if (partners[place] < place || partners[place] == std::ssize(ladder)) continue;
    int first = ladder[place].entrant;
    int second = ladder[partners[place]].entrant;
    const int excess = surplus[first] - surplus[second];
    if (excess > 0 || (excess == 0 && pairings.size() % 2 == 1)) std::swap(first, second);
    pairings.push_back({.round = round, .first = first, .second = second});
  }
  if (ladder.size() % 2 == 1) {
    pairings.push_back({.round = round, .first = ladder[partners.back()].entrant});
  }
  return pairings;
}

}  // namespace

std::vector<Pairing> next_swiss_round(const Competition& competition) {
  if (present_round(competition) >= swiss_rounds(competition)) return {};
  const Ladder ladder = ladder_of(competition);
  const int size = static_cast<int>(ladder.size());
  const auto partners = cheapest_matching(size + size % 2, allowed_meetings(ladder));
  if (!partners) return {};
  return seat_partners(competition, ladder, *partners);
}

int swiss_rounds(const Competition& competition) {
  const auto& entrants = competition.entrants;
  const int active = static_cast<int>(std::ranges::count(entrants, false, &Entrant::is_withdrawn));
  const int asked = competition.terms.rounds;
  return std::min({asked > 0 ? asked : rounds_to_find_winner(starters(competition)),
                   rounds_for_all_to_meet(static_cast<int>(entrants.size())),
                   present_round(competition) + rounds_for_all_to_meet(active)});
}

}  // namespace taflhall::core::pairing
