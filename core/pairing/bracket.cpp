#include "core/pairing/bracket.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/pairing/field.hpp"
#include "core/pairing/knockout.hpp"
#include "core/pairing/tally.hpp"

namespace taflhall::core::pairing {
namespace {

/// The seeds from the top of the bracket down, so placed that the best meet as late as they can.
std::vector<int> seeded_lines(int rounds) {
  std::vector<int> lines{0};
  for (int round = 1; round <= rounds; ++round) {
    std::vector<int> doubled;
    for (const int seed : lines) doubled.insert(doubled.end(), {seed, (1 << round) - 1 - seed});
    lines = std::move(doubled);
  }
  return lines;
}

/// The winners of the present round, by slot.
std::vector<int> winners_lines(const Competition& competition, int matches) {
  const auto results = match_results(competition);
  std::vector<int> lines(matches);
  for (std::size_t number = 0; number < results.size(); ++number) {
    const Pairing& pairing = competition.pairings[number];
    if (pairing.round != present_round(competition) || !results[number]) continue;
    lines[pairing.slot] = results[number]->winner;
  }
  return lines;
}

struct Progress {
  int round = 0;  // the furthest that they have earned a place in
  bool is_still_in = false;

  auto operator<=>(const Progress&) const = default;
};

std::vector<Progress> progress_of_each(const Competition& competition) {
  const auto results = match_results(competition);
  std::vector<Progress> progress(competition.entrants.size());
  for (std::size_t number = 0; number < results.size(); ++number) {
    const Pairing& pairing = competition.pairings[number];
    const auto& result = results[number];
    progress[pairing.first] = {pairing.round, !result};
    if (pairing.second) progress[*pairing.second] = {pairing.round, !result};
    if (result) progress[result->winner] = {pairing.round + 1, true};
  }
  return progress;
}

}  // namespace

std::vector<Pairing> next_knockout_round(const Competition& competition) {
  const int field = starters(competition);
  const int round = present_round(competition) + 1;
  const int rounds_left = rounds_to_find_winner(field) - present_round(competition);
  const std::vector<int> lines =
      round == 1 ? seeded_lines(rounds_left) : winners_lines(competition, 1 << rounds_left);

  std::vector<Pairing> pairings;
  for (std::size_t line = 0; line + 1 < lines.size(); line += 2) {
    Pairing pairing{.round = round, .slot = static_cast<int>(line / 2), .first = lines[line]};
    if (lines[line + 1] < field) pairing.second = lines[line + 1];
    pairings.push_back(pairing);
  }
  return pairings;
}

std::vector<Standing> knockout_standings(const Competition& competition) {
  const auto progress = progress_of_each(competition);
  const auto tallies = tally(competition, Stage::whole);
  std::vector<Standing> rows;
  for (const int entrant : everyone(competition)) rows.push_back(unranked_row(tallies, entrant));
  std::ranges::stable_sort(rows, std::greater{}, [&](const Standing& row) {
    return std::pair(progress[row.entrant], row.halves);
  });
  for (int place = 0; place < std::ssize(rows); ++place) {
    const bool is_level =
        place > 0 && progress[rows[place].entrant] == progress[rows[place - 1].entrant];
    rows[place].rank = is_level ? rows[place - 1].rank : place + 1;
  }
  return rows;
}

}  // namespace taflhall::core::pairing
