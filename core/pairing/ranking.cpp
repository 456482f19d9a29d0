#include "core/pairing/ranking.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <span>

namespace taflhall::core::pairing {
namespace {

using Rows = std::span<Standing>;
using Criteria = std::span<const Criterion>;
using Figure = std::optional<double>;

constexpr std::array swiss_criteria{Criterion::buchholz, Criterion::head_to_head,
                                    Criterion::sonneborn_berger, Criterion::shortest_win};
constexpr Criteria table_criteria = Criteria(swiss_criteria).subspan(1);

/// Sorts rows that share a rank, the highest merit first, and returns the runs that still share
/// one.
std::vector<Rows> split_by(Rows rows, const auto& merit) {
  std::ranges::stable_sort(rows, std::greater{}, merit);
  std::vector<Rows> runs;
  for (auto start = rows.begin(); start != rows.end(); start = runs.back().end()) {
    const auto end = std::find_if(start, rows.end(),
                                  [&](const Standing& row) { return merit(row) != merit(*start); });
    runs.emplace_back(start, end);
    for (Standing& row : runs.back()) row.rank += static_cast<int>(start - rows.begin());
  }
  return runs;
}

/// By entrant, their points against each other. Nobody has a figure unless they have all met.
std::vector<Figure> head_to_head(Rows tied, const Tallies& tallies) {
  std::vector<Figure> points(tallies.size());
  for (const Standing& row : tied) points[row.entrant] = 0;
  for (const Standing& row : tied) {
    int met = 0;
    for (const Meeting& meeting : tallies[row.entrant].meetings) {
      if (!points[meeting.opponent]) continue;
      *points[row.entrant] += meeting.halves / 2.0;
      ++met;
    }
    if (met < std::ssize(tied) - 1) return std::vector<Figure>(tallies.size());
  }
  return points;
}

/// By entrant.
std::vector<Figure> figures_for(Criterion by, Rows tied, const Tallies& tallies) {
  if (by == Criterion::head_to_head) return head_to_head(tied, tallies);
  std::vector<Figure> figures(tallies.size());
  for (const Standing& row : tied) {
    if (by == Criterion::buchholz) figures[row.entrant] = row.buchholz;
    if (by == Criterion::sonneborn_berger) figures[row.entrant] = row.sonneborn_berger;
    if (by == Criterion::shortest_win) figures[row.entrant] = row.shortest_win;
  }
  return figures;
}

double merit_of(Criterion by, Figure figure) {
  if (!figure) return std::numeric_limits<double>::lowest();
  return by == Criterion::shortest_win ? -*figure : *figure;
}

void break_tie(Rows tied, Criteria criteria, const Tallies& tallies) {
  if (tied.size() < 2 || criteria.empty()) return;
  const Criterion by = criteria.front();
  const std::vector<Figure> figures = figures_for(by, tied, tallies);
  const auto runs =
      split_by(tied, [&](const Standing& row) { return merit_of(by, figures[row.entrant]); });

  // Among fewer players, head-to-head may tell apart those whom it left level.
  const bool applies_again = by == Criterion::head_to_head && runs.size() > 1;
  for (const Rows run : runs) break_tie(run, criteria.subspan(applies_again ? 0 : 1), tallies);

  for (std::size_t next = 1; next < runs.size(); ++next) {
    Standing& ahead = runs[next - 1].back();
    ahead.tie_break = TieBreak{by, *figures[ahead.entrant], figures[runs[next].front().entrant]};
  }
}

}  // namespace

std::vector<Standing> ranked(const std::vector<int>& entrants, const Tallies& tallies,
                             Format format) {
  const bool is_swiss = format == Format::swiss;
  std::vector<Standing> rows;
  for (const int entrant : entrants) {
    Standing& row = rows.emplace_back(unranked_row(tallies, entrant));
    row.rank = 1;
    row.sonneborn_berger = sonneborn_berger(tallies, entrant);
    if (is_swiss) row.buchholz = buchholz(tallies, entrant);
  }
  for (const Rows tied : split_by(rows, [](const Standing& row) { return row.halves; })) {
    break_tie(tied, is_swiss ? swiss_criteria : table_criteria, tallies);
  }
  return rows;
}

}  // namespace taflhall::core::pairing
