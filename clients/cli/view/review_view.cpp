#include "clients/cli/view/review_view.hpp"

#include <fmt/format.h>

#include "clients/cli/view/evaluation_view.hpp"

namespace taflhall::cli {
namespace {

constexpr int rows_a_side = 4;

/// One column of the graph, which shows the `last` of the positions that it stands for.
struct GraphColumn {
  int last = 0;
  double chances = 0;
  bool has_turning_point = false;
};

/// A short game gets several columns a position, and a long one several positions a column.
std::vector<GraphColumn> graph_columns(const protocol::Review& review, int room) {
  constexpr int max_stretch = 3;
  const int positions = static_cast<int>(review.assessments.size());
  const int count = positions > room ? room : positions * std::min(room / positions, max_stretch);
  std::vector<GraphColumn> columns;
  for (int i = 0; i < count; ++i) {
    const int first = i * positions / count;
    const int last = std::max(first, (i + 1) * positions / count - 1);
    const bool is_repeat = !columns.empty() && columns.back().last == last;
    const auto leads_here = [&](const auto& point) {
      return point.ply >= first - 1 && point.ply < last;
    };
    columns.push_back({last, review.assessments[last].chances,
                       !is_repeat && std::ranges::any_of(review.turning_points, leads_here)});
  }
  return columns;
}

/// `row` counts from the middle line, upward if it is positive. A row is two steps high.
std::string_view graph_cell(const GraphColumn& column, int row, bool symbols) {
  if (row == 0 && column.has_turning_point) return "?";
  if (row == 0) return symbols ? "─" : "-";
  const int lead = share_of(column.chances, 4 * rows_a_side) - 2 * rows_a_side;
  const int steps = (row > 0 ? lead : -lead) - 2 * (std::abs(row) - 1);
  if (steps <= 0) return " ";
  if (steps > 1) return symbols ? "█" : "#";
  if (row > 0) return symbols ? "▄" : ".";
  return symbols ? "▀" : "'";
}

std::string move_numbers(const std::vector<GraphColumn>& columns) {
  const int count = static_cast<int>(columns.size());
  int step = 5;
  while (step * count < 6 * (columns.back().last + 1)) step = step == 5 ? 10 : step + 10;
  std::string numbers;
  for (int i = 0, next = 0; i < count; ++i) {
    if (columns[i].last < next) continue;
    numbers.resize(i, ' ');
    numbers += std::to_string(std::exchange(next, next + step));
  }
  return numbers;
}

}  // namespace

Block draw_chances(const protocol::Variant& variant, const protocol::Review& review,
                   const Display& display) {
  if (review.assessments.empty()) return {};
  const std::string& top = variant.sides.at(0);
  const std::string& bottom = variant.sides.at(1);
  const int margin = std::max({width_of(top), width_of(bottom), width_of("level")});
  const auto label = [&](std::string_view text) {
    return Span{fmt::format("{:>{}} ", text, margin), quiet};
  };
  const auto columns = graph_columns(review, std::max(display.width - margin - 6, 10));
  const std::map<int, std::string> labels{{rows_a_side, top}, {0, "level"}, {-rows_a_side, bottom}};
  Block graph;
  for (int row = rows_a_side; row >= -rows_a_side; --row) {
    std::string cells;
    for (const GraphColumn& column : columns) cells += graph_cell(column, row, display.symbols);
    cells.erase(cells.find_last_not_of(' ') + 1);
    graph.push_back({label(labels.contains(row) ? labels.at(row) : ""),
                     {display.symbols ? "│" : "|", quiet},
                     {cells}});
  }
  graph.push_back({label("move"), {" " + move_numbers(columns), quiet}});
  return graph;
}

std::string narrate_turning_point(const Game& game, const protocol::Review& review,
                                  const protocol::TurningPoint& point) {
  const auto percent_at = [&](std::int64_t ply) {
    const int percent = share_of(review.assessments.at(ply).chances, 100);
    return point.side == game.variant.sides.at(0) ? percent : 100 - percent;
  };
  return fmt::format("Move {}: {}'s {} was a {} ({}% to {}%); {} was better.", point.ply + 1,
                     game.name_of(point.side), point.move,
                     point.kind == protocol::Lapse::blunder ? "blunder" : "mistake",
                     percent_at(point.ply), percent_at(point.ply + 1), point.better);
}

}  // namespace taflhall::cli
