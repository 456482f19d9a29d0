#include "clients/cli/tournament/standings_view.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/term/fitting.hpp"
#include "clients/cli/tournament/tournament_text.hpp"
#include "clients/cli/view/names.hpp"

namespace taflhall::cli {
namespace {

using protocol::Placing;

struct TitledTable {
  std::string title;
  std::vector<Placing> rows;
};

/// The final comes first, since it gives the places.
std::vector<TitledTable> tables_of(const protocol::Tournament& tournament) {
  if (!tournament.tables || tournament.tables->empty()) return {{"Player", tournament.standings}};
  std::vector<TitledTable> tables;
  for (const auto& [group, rows] : *tournament.tables) {
    if (group == 0) {
      tables.insert(tables.begin(), {"Final", rows});
    } else {
      tables.push_back({fmt::format("Group {}", group), rows});
    }
  }
  return tables;
}

std::string_view withdrawal_text(std::string_view cause) {
  if (cause == "removed") return "removed";
  return cause == "no_show" ? "withdrawn as absent" : "withdrew";
}

std::string knockout_text(const protocol::Pairing& pairing) {
  std::string text = fmt::format("out in round {}", pairing.round);
  if (pairing.won_by == "shortest_win") text += " on shortest win";
  if (pairing.won_by == "seed") text += " on seed";
  return text;
}

std::string remark_on(const Placing& row, const protocol::Tournament& tournament) {
  std::vector<std::string> remarks;
  if (row.withdrawn) remarks.emplace_back(withdrawal_text(*row.withdrawn));
  if (const auto* pairing = knockout_of(tournament, row.player.id))
    remarks.push_back(knockout_text(*pairing));
  if (row.advances.value_or(false) && row.played > 0) remarks.emplace_back("a place in the final");
  if (row.tie_break) remarks.push_back(tie_break_text(*row.tie_break));
  return fmt::to_string(fmt::join(remarks, "; "));
}

Line cells_of(const Placing& row, const std::string& me, bool has_scores) {
  const Style style{.bold = row.player.id == me};
  Line cells{{has_scores ? fmt::format("{:>3}", row.rank) : "   ", style},
             {shown_name(row.player) + (style.bold ? " (you)" : ""), style}};
  if (has_scores) {
    cells.push_back({fmt::format("{:>6.1f}", row.points), style});
    cells.push_back({fmt::format("{:>5}", row.played), style});
  } else if (row.player.rating) {
    cells.push_back({std::to_string(*row.player.rating), quiet});
  }
  return cells;
}

Block draw_table(const TitledTable& table, const protocol::Tournament& tournament,
                 const std::string& me, const Display& display) {
  if (table.rows.empty()) return {Line{{"Nobody has entered.", quiet}}};
  const bool has_scores = tournament.round > 0;
  Block cells{has_scores
                  ? Line{{"  #", quiet}, {table.title, quiet}, {"Points", quiet}, {"Games", quiet}}
                  : Line{{"   "}, {"Entered", quiet}}};
  for (const Placing& row : table.rows) cells.push_back(cells_of(row, me, has_scores));
  cells = tabulated(std::move(cells));

  Block lines{cells.front()};
  for (std::size_t n = 0; n < table.rows.size(); ++n) {
    lines.push_back(cells[n + 1]);
    const std::string remark = remark_on(table.rows[n], tournament);
    if (remark.empty()) continue;
    if (display.is_watched && width_of(Block{lines.back()}) + 2 + width_of(remark) > display.width)
      lines.push_back({{"     "}});
    lines.back().push_back({"  " + remark, quiet});
  }
  return lines;
}

/// The first `count` rows, of which the last gives way to the player's own.
TitledTable excerpt_of(TitledTable table, const std::string& me, std::size_t count) {
  if (table.rows.size() <= count) return table;
  const Placing* own = placing_of(table.rows, me);
  if (own != nullptr && own >= &table.rows[count]) table.rows[count - 1] = *own;
  table.rows.resize(count);
  return table;
}

}  // namespace

Block draw_standings(const protocol::Tournament& tournament, const std::string& me,
                     const Display& display) {
  Block block;
  for (const TitledTable& table : tables_of(tournament)) {
    if (!block.empty()) block.emplace_back();
    append(block, draw_table(table, tournament, me, display));
  }
  return block;
}

Block draw_own_standings(const protocol::Tournament& tournament, const std::string& me,
                         const Display& display, int rows) {
  const auto tables = tables_of(tournament);
  const auto own = std::ranges::find_if(
      tables, [&](const TitledTable& table) { return placing_of(table.rows, me) != nullptr; });
  const TitledTable& table = own == tables.end() ? tables.front() : *own;
  for (int count = rows; count > 0; --count) {
    const TitledTable excerpt = excerpt_of(table, me, count);
    Block block = draw_table(excerpt, tournament, me, display);
    if (const std::size_t hidden = table.rows.size() - excerpt.rows.size(); hidden > 0)
      block.push_back({{fmt::format("     ...and {} more", hidden), quiet}});
    if (height_of(block) <= rows) return block;
  }
  return {};
}

}  // namespace taflhall::cli
