#include "server/tournament_log/csv.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "text/names.hpp"
#include "text/text.hpp"

namespace taflhall::server::tournament {
namespace {

/// Without it Excel reads the file in the system's own encoding.
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Whether a spreadsheet would take it for a formula, a number, a date or a truth value.
bool looks_like_a_value(const std::string& name) {
  constexpr auto months = std::to_array<std::string_view>(
      {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"});
  const std::string folded = text::fold_name(name);
  const bool is_date = std::ranges::count(months, folded.substr(0, 3)) > 0 &&
                       folded.find_first_of("0123456789") != std::string::npos;
  return !text::starts_with_letter(name) || is_date || folded == "true" || folded == "false";
}

std::string cell_for(const std::string& name) {
  std::string cell = looks_like_a_value(name) ? "\"'" : "\"";
  bool follows_semicolon = false;
  for (const char c : name) {
    // Where the semicolon is the separator, the rest of the name becomes a cell of its own.
    if (follows_semicolon && std::string_view("=+-@\"").find(c) != std::string_view::npos)
      cell += '\'';
    if (c != ' ') follows_semicolon = c == ';';
    cell.append(c == '"' ? 2 : 1, c);
  }
  return cell + '"';
}

template <class T>
std::string cell_for(const std::optional<T>& value) {
  return value ? fmt::format("{}", *value) : "";
}

}  // namespace

std::string standings_csv(std::span<const protocol::Placing> standings) {
  std::string csv(byte_order_mark);
  csv += "rank,name,rating,points,played,buchholz,sonneborn_berger,shortest_win,withdrawn\r\n";
  for (const protocol::Placing& row : standings) {
    csv += fmt::format("{},{},{},{},{},{},{},{},{}\r\n", row.rank, cell_for(row.player.name),
                       cell_for(row.player.rating), row.points, row.played, cell_for(row.buchholz),
                       cell_for(row.sonneborn_berger), cell_for(row.shortest_win),
                       cell_for(row.withdrawn));
  }
  return csv;
}

}  // namespace taflhall::server::tournament
