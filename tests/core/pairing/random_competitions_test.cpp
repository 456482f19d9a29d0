#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "tests/core/pairing/competitions.hpp"
#include "tests/core/properties.hpp"

namespace taflhall::core::pairing::test {
namespace {

int between(std::mt19937& random, int least, int most) {
  return least + static_cast<int>(random() % (most - least + 1));
}

Terms random_terms(std::mt19937& random, Format format, int entrants) {
  const int fewest_groups = (entrants + 23) / 24;
  return {.format = format,
          .rounds = between(random, 0, 1) * between(random, 1, 9),
          .groups = between(random, fewest_groups, fewest_groups + 2),
          .advancing = between(random, 1, 2),
          .plays_stage_at_once = between(random, 0, 1) == 1};
}

Score random_score(std::mt19937& random) {
  const int moves = between(random, 20, 23);
  const std::array scores{win(moves), win(moves), loss(moves), loss(moves),
                          draw(),     draw(),     nothing(),   by_forfeit(win())};
  return scores.at(random() % scores.size());
}

void come_and_go(std::mt19937& random, Competition& competition, int percent) {
  if (between(random, 1, 100) <= percent) competition.entrants.emplace_back();
  if (between(random, 1, 100) <= percent) {
    withdraw(competition, static_cast<int>(random() % competition.entrants.size()));
  }
}

std::vector<int> players_of(const Pairing& pairing) {
  if (pairing.second) return {pairing.first, *pairing.second};
  return {pairing.first};
}

using RoundProperty = void (*)(const Competition& before, const std::vector<Pairing>& round);
using EndProperty = void (*)(const Competition& over, int starters);

Competition play_randomly(std::mt19937& random, Competition competition, RoundProperty property) {
  const int unrest = between(random, 0, 2) * 30;
  for (auto round = next_round(competition); !round.empty(); round = next_round(competition)) {
    RC_ASSERT(round.back().round <= planned_rounds(competition));
    RC_ASSERT(round.front().round == present_round(competition) + 1);
    property(competition, round);
    for (auto due = round; !due.empty(); due = deciders_due(competition)) {
      add_all(competition, due);
      come_and_go(random, competition, unrest);
      for (Pairing& pairing : std::span(competition.pairings).last(due.size())) {
        for (Leg& leg : pairing.legs) {
          if (pairing.second && !leg.score) leg.score = random_score(random);
        }
      }
    }
    come_and_go(random, competition, unrest);
  }
  RC_ASSERT(is_round_over(competition));
  return competition;
}

void check_nobody_is_twice_in_a_round(const Competition& competition) {
  std::vector<int> last_round(competition.entrants.size());
  for (const Pairing& pairing : competition.pairings) {
    if (pairing.is_decider) continue;
    for (const int player : players_of(pairing)) {
      RC_ASSERT(last_round.at(player) < pairing.round);
      last_round[player] = pairing.round;
    }
  }
}

/// A bye is counted as meeting oneself. Players of one group may meet again in the final.
void check_no_meeting_is_repeated(const Competition& competition) {
  std::set<std::tuple<int, int, int, bool>> meetings;
  for (const Pairing& pairing : competition.pairings) {
    const int second = pairing.second.value_or(pairing.first);
    const auto [low, high] = std::minmax(pairing.first, second);
    RC_ASSERT(meetings.emplace(pairing.group, low, high, pairing.is_decider).second);
  }
}

void check_points_add_up(const Competition& competition) {
  std::vector<int> halves(competition.entrants.size());
  for (const Pairing& pairing : competition.pairings) {
    if (!pairing.second && competition.terms.format == Format::swiss) halves[pairing.first] += 4;
    for (const Leg& leg : pairing.legs) {
      RC_ASSERT(leg.score.has_value() == pairing.second.has_value());
      if (!leg.score) continue;
      halves[pairing.first] += leg.score->halves[0];
      halves[*pairing.second] += leg.score->halves[1];
    }
  }
  std::vector<int> shown_halves(halves.size(), -1);
  for (const Standing& row : standings(competition)) {
    RC_ASSERT(std::exchange(shown_halves.at(row.entrant), row.halves) == -1);
    RC_ASSERT(row.played % 2 == 0);  // each side as often as the other
  }
  RC_ASSERT(shown_halves == halves);
}

void check_each_step_down_is_explained(const std::vector<Standing>& rows) {
  for (int place = 1; place < std::ssize(rows); ++place) {
    const Standing& ahead = rows[place - 1];
    const Standing& row = rows[place];
    RC_ASSERT(ahead.halves >= row.halves);
    RC_ASSERT(row.rank == (ahead.halves > row.halves || ahead.tie_break ? place + 1 : ahead.rank));
    if (!ahead.tie_break) continue;
    RC_ASSERT(ahead.halves == row.halves);
    RC_ASSERT(ahead.tie_break->own != ahead.tie_break->next);
  }
}

/// Plays many small fields, where the odd cases are, and a few large ones, all to their end.
void for_random_competitions(Format format, RoundProperty of_round, EndProperty of_end) {
  const auto check_fields = [&](int times, int least, int most) {
    core::test::check_seeded(times, [&](std::mt19937& random) {
      const int entrants = between(random, least, most);
      const Competition over = play_randomly(
          random, field_of(entrants, random_terms(random, format, entrants)), of_round);
      check_nobody_is_twice_in_a_round(over);
      check_no_meeting_is_repeated(over);
      check_points_add_up(over);
      of_end(over, entrants);
    });
  };
  check_fields(60, 2, 12);
  check_fields(6, 13, 60);
  check_fields(1, 61, 199);
  check_fields(1, 200, 200);
}

void check_everyone_met(const Competition& competition, int group, std::size_t players) {
  std::map<int, int> surplus_of_firsts;
  std::size_t pairings = 0;
  for (const Pairing& pairing : competition.pairings) {
    if (pairing.group != group) continue;
    ++surplus_of_firsts[pairing.first];
    --surplus_of_firsts[pairing.second.value()];
    ++pairings;
  }
  RC_ASSERT(surplus_of_firsts.size() == players);
  RC_ASSERT(pairings == players * (players - 1) / 2);
  for (const auto& [player, surplus] : surplus_of_firsts) RC_ASSERT(std::abs(surplus) <= 1);
}

void check_final_opens_with_those_who_stayed(const Competition& before,
                                             const std::vector<Pairing>& round) {
  if (round.front().group != 0 || before.pairings.empty() || before.pairings.back().group == 0) {
    return;
  }
  for (const Pairing& pairing : round) {
    for (const int player : players_of(pairing)) RC_ASSERT(!before.entrants[player].is_withdrawn);
  }
}

void check_round_robin_end(const Competition& over, int starters) {
  RC_ASSERT(present_round(over) == planned_rounds(over));
  if (group_count(over) == 1) {
    check_everyone_met(over, 0, starters);
    check_each_step_down_is_explained(standings(over));
  }
  for (const Table& table : group_tables(over)) {
    check_everyone_met(over, table.group, table.rows.size());
    check_each_step_down_is_explained(table.rows);
    RC_ASSERT(std::ranges::count(table.rows, true, &Standing::advances) <= over.terms.advancing);
  }
}

void check_swiss_round(const Competition& before, const std::vector<Pairing>& round) {
  std::vector<bool> is_left_out(before.entrants.size(), true);
  for (const Pairing& pairing : round) {
    RC_ASSERT(pairing.second || &pairing == &round.back());
    for (const int player : players_of(pairing)) is_left_out[player] = false;
  }
  RC_ASSERT(std::ranges::equal(is_left_out, before.entrants, {}, {}, &Entrant::is_withdrawn));
}

void check_swiss_end(const Competition& over, int starters) {
  check_each_step_down_is_explained(standings(over));
  // By Dirac's theorem, a round can be paired while everyone has yet to meet half of the field.
  const auto active = std::ranges::count(over.entrants, false, &Entrant::is_withdrawn);
  if (present_round(over) >= active / 2) return;
  const int suited = std::countr_zero(std::bit_ceil(static_cast<unsigned>(starters)));
  RC_ASSERT(present_round(over) == (over.terms.rounds > 0 ? over.terms.rounds : suited));
}

void check_no_leaver_displaces_a_stayer(const Competition& before,
                                        const std::vector<Pairing>& round) {
  const auto has_left = [&](int player) { return before.entrants[player].is_withdrawn; };
  for (const Pairing& match : before.pairings) {
    if (match.round != present_round(before)) continue;
    const int winner = players_of(round.at(match.slot / 2)).at(match.slot % 2);
    RC_ASSERT(winner == match.first || winner == match.second);
    RC_ASSERT(!has_left(winner) || std::ranges::all_of(players_of(match), has_left));
  }
}

void check_knockout_end(const Competition& over, int starters) {
  const auto results = match_results(over);
  std::vector<int> defeats(starters);
  for (std::size_t number = 0; number < results.size(); ++number) {
    const Pairing& pairing = over.pairings[number];
    RC_ASSERT(pairing.second || pairing.round == 1);
    for (const int player : players_of(pairing)) {
      RC_ASSERT(defeats.at(player) == 0);
      if (results[number] && results[number]->winner != player) ++defeats[player];
    }
  }
  const auto rows = standings(over);
  RC_ASSERT(std::ranges::count(defeats, 0) == 1);
  RC_ASSERT(defeats.at(rows[0].entrant) == 0);
  RC_ASSERT(rows[1].rank == 2);
}

TEST_CASE("in any round robin, everyone at a table meets once") {
  for_random_competitions(Format::round_robin, check_final_opens_with_those_who_stayed,
                          check_round_robin_end);
}

TEST_CASE("any Swiss pairs all who stay, and repeats no meeting or bye") {
  for_random_competitions(Format::swiss, check_swiss_round, check_swiss_end);
}

TEST_CASE("any knockout leaves one player unbeaten") {
  for_random_competitions(Format::knockout, check_no_leaver_displaces_a_stayer, check_knockout_end);
}

}  // namespace
}  // namespace taflhall::core::pairing::test
