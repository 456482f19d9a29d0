#include "core/pairing/groups.hpp"

#include <algorithm>

#include "core/pairing/field.hpp"
#include "core/pairing/ranking.hpp"
#include "core/pairing/rounds.hpp"

namespace taflhall::core::pairing {
namespace {

bool is_played_out(const std::vector<Standing>& rows) {
  const auto games = 2 * (std::ssize(rows) - 1);
  return std::ranges::all_of(rows, [&](const Standing& row) { return row.played == games; });
}

/// Gives a rank each to those who share that one. They are in the order of their seeds already.
void separate_by_seed(std::vector<Standing>& rows, int rank) {
  for (int next = rank; next < std::ssize(rows) && rows[next].rank == rank; ++next) {
    Standing& ahead = rows[next - 1];
    ahead.tie_break = TieBreak{Criterion::seed, ahead.entrant + 1.0, rows[next].entrant + 1.0};
    rows[next].rank = next + 1;
  }
}

void mark_advancing(const Competition& competition, std::vector<Standing>& rows) {
  const int last_round = first_stage_rounds(competition);
  int places = competition.terms.advancing;
  int last_rank = 0;
  for (Standing& row : rows) {
    if (is_withdrawn_by(competition, row.entrant, last_round)) continue;
    if (places == 0) {
      if (row.rank == last_rank && is_played_out(rows)) separate_by_seed(rows, last_rank);
      return;
    }
    row.advances = true;
    last_rank = row.rank;
    --places;
  }
}

}  // namespace

int group_count(const Competition& competition) {
  const Terms& terms = competition.terms;
  if (terms.format != Format::round_robin) return 1;
  return std::max(1, std::min(terms.groups, starters(competition) / (terms.advancing + 1)));
}

std::vector<std::vector<int>> seeded_groups(const Competition& competition) {
  const int count = group_count(competition);
  const int field = starters(competition);
  std::vector<std::vector<int>> groups(count);
  for (int seed = 0; seed < field; ++seed) {
    const bool is_dealt_back = seed / count % 2 == 1;
    groups[is_dealt_back ? count - 1 - seed % count : seed % count].push_back(seed);
  }
  return groups;
}

int first_stage_rounds(const Competition& competition) {
  const int count = group_count(competition);
  const int largest = (starters(competition) + count - 1) / count;
  return rounds_for_all_to_meet(largest);
}

std::vector<Table> first_stage_tables(const Competition& competition) {
  const Tallies tallies = tally(competition, Stage::groups);
  std::vector<Table> tables;
  for (int group = 1; const auto& members : seeded_groups(competition)) {
    tables.push_back({group++, ranked(members, tallies, Format::round_robin)});
    mark_advancing(competition, tables.back().rows);
  }
  return tables;
}

std::vector<int> finalists(const Competition& competition) {
  std::vector<int> advancing;
  for (const Table& table : first_stage_tables(competition)) {
    for (const Standing& row : table.rows) {
      if (row.advances) advancing.push_back(row.entrant);
    }
  }
  std::ranges::sort(advancing);
  return advancing;
}

}  // namespace taflhall::core::pairing
