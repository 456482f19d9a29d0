#include "core/pairing/round_robin.hpp"

#include <utility>

#include "core/pairing/field.hpp"
#include "core/pairing/groups.hpp"
#include "core/pairing/rounds.hpp"

namespace taflhall::core::pairing {
namespace {

/// Who meets at one step of the circle method, first player first. In an even field the last player
/// stands in the middle, and meets the one who would otherwise sit out.
std::vector<std::pair<int, int>> circle_step(const std::vector<int>& players, int step) {
  const int circle = rounds_for_all_to_meet(static_cast<int>(players.size()));
  std::vector<std::pair<int, int>> pairs;
  if (step >= circle) return pairs;
  const auto add = [&](int one, int other, bool is_swapped) {
    pairs.emplace_back(is_swapped ? other : one, is_swapped ? one : other);
  };
  if (players.size() % 2 == 0) add(players[step], players.back(), step % 2 == 1);
  for (int reach = 1; reach <= circle / 2; ++reach) {
    add(players[(step + reach) % circle], players[(step + circle - reach) % circle],
        reach % 2 == 0);
  }
  return pairs;
}

/// What comes next of a stage whose tables play in the rounds after `start`, up to `end`.
std::vector<Pairing> pair_stage(const Competition& competition,
                                const std::vector<std::vector<int>>& tables, int start, int end) {
  std::vector<Pairing> pairings;
  for (int round = present_round(competition) + 1; round <= end; ++round) {
    for (int table = 0; table < std::ssize(tables); ++table) {
      const int group = tables.size() > 1 ? table + 1 : 0;
      for (const auto& [first, second] : circle_step(tables[table], round - start - 1)) {
        pairings.push_back({.round = round, .group = group, .first = first, .second = second});
      }
    }
    if (!competition.terms.plays_stage_at_once) break;
  }
  return pairings;
}

}  // namespace

std::vector<Pairing> next_round_robin_rounds(const Competition& competition) {
  const int first_stage = first_stage_rounds(competition);
  if (present_round(competition) < first_stage) {
    return pair_stage(competition, seeded_groups(competition), 0, first_stage);
  }
  if (group_count(competition) == 1) return {};
  return pair_stage(competition, {finalists(competition)}, first_stage,
                    round_robin_rounds(competition));
}

int round_robin_rounds(const Competition& competition) {
  const int first_stage = first_stage_rounds(competition);
  if (group_count(competition) == 1) return first_stage;
  return first_stage + rounds_for_all_to_meet(static_cast<int>(finalists(competition).size()));
}

}  // namespace taflhall::core::pairing
