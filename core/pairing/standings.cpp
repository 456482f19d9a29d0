#include "core/pairing/standings.hpp"

#include <algorithm>

#include "core/pairing/bracket.hpp"
#include "core/pairing/field.hpp"
#include "core/pairing/groups.hpp"
#include "core/pairing/ranking.hpp"
#include "core/pairing/rounds.hpp"

namespace taflhall::core::pairing {
namespace {

bool is_final_paired(const Competition& competition) {
  return present_round(competition) > first_stage_rounds(competition);
}

/// Whether there were groups, and they have led to a final or left too few for one.
bool is_past_groups(const Competition& competition) {
  if (group_count(competition) == 1) return false;
  return is_final_paired(competition) ||
         (is_round_over(competition) && present_round(competition) == planned_rounds(competition));
}

std::vector<Standing> final_table(const Competition& competition) {
  return ranked(finalists(competition), tally(competition, Stage::final), Format::round_robin);
}

std::vector<Standing> standings_past_groups(const Competition& competition) {
  const Tallies in_groups = tally(competition, Stage::groups);
  std::vector<Standing> rows = final_table(competition);
  std::vector<int> others = everyone(competition);
  for (Standing& row : rows) {
    row.halves += in_groups[row.entrant].halves;
    row.played += in_groups[row.entrant].played;
    std::erase(others, row.entrant);
  }
  // A tie in the final may not show in these totals. The final's own table explains it.
  const int in_final = static_cast<int>(rows.size());
  for (int next = 1; next < in_final; ++next) {
    if (rows[next - 1].halves != rows[next].halves) rows[next - 1].tie_break.reset();
  }
  for (Standing& row : ranked(others, in_groups, Format::round_robin)) {
    row.rank += in_final;
    rows.push_back(row);
  }
  return rows;
}

}  // namespace

std::vector<Standing> standings(const Competition& competition) {
  const Format format = competition.terms.format;
  if (format == Format::knockout) return knockout_standings(competition);
  if (is_past_groups(competition)) return standings_past_groups(competition);
  return ranked(everyone(competition), tally(competition, Stage::whole), format);
}

std::vector<Table> group_tables(const Competition& competition) {
  if (group_count(competition) == 1) return {};
  std::vector<Table> tables = first_stage_tables(competition);
  if (is_final_paired(competition)) tables.push_back({0, final_table(competition)});
  return tables;
}

}  // namespace taflhall::core::pairing
