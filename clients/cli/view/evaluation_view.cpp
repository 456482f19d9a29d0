#include "clients/cli/view/evaluation_view.hpp"

#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {
namespace {

constexpr std::size_t max_line_moves = 8;  // about one row of a terminal

Line draw_bar(const protocol::Variant& variant, double chances, const Display& display) {
  const int percent = share_of(chances, 100);
  const Span left{fmt::format("{} {}% ", variant.sides.at(0), percent), {.bold = percent > 50}};
  const Span right{fmt::format(" {}% {}", 100 - percent, variant.sides.at(1)),
                   {.bold = percent < 50}};
  const int length = std::clamp(display.width - width_of(left.text + right.text), 4, 24);
  const int filled = share_of(chances, length);
  std::string bar;
  for (int cell = 0; cell < length; ++cell) {
    if (display.symbols) bar += cell < filled ? "█" : "░";
    if (!display.symbols) bar += cell < filled ? '#' : '-';
  }
  return {left, {display.symbols ? bar : "[" + bar + "]"}, right};
}

std::string narrate_lead(const protocol::Variant& variant, const protocol::Assessment& assessment) {
  const std::string& leader = variant.sides.at(assessment.score > 0 ? 0 : 1);
  if (assessment.win_in)
    return fmt::format("A forced win for {} in {}", leader, counted(*assessment.win_in, "move"));
  const double soldiers = std::abs(assessment.score / 100.0);
  return soldiers < 0.05 ? "Level" : fmt::format("Score +{:.1f} for {}", soldiers, leader);
}

/// Their first moves, each with the chances that it leaves the side to move.
std::string narrate_alternatives(const protocol::Variant& variant,
                                 const std::vector<protocol::Alternative>& alternatives) {
  const std::string& side = alternatives.front().line.at(0).side;
  std::vector<std::string> moves;
  for (const auto& [assessment, line] : alternatives) {
    const int percent = share_of(assessment.chances, 100);
    moves.push_back(fmt::format("{} ({}%)", move_with_captures(line.at(0)),
                                side == variant.sides.at(0) ? percent : 100 - percent));
  }
  return fmt::format("Next best for {}: {}", side, fmt::join(moves, ", "));
}

}  // namespace

int share_of(double chance, int parts) {
  return static_cast<int>(std::lround(std::clamp(chance, 0.0, 1.0) * parts));
}

Block draw_evaluation(const protocol::Variant& variant, const protocol::Evaluation& evaluation,
                      const Display& display) {
  Block block{draw_bar(variant, evaluation.assessment.chances, display)};
  append(block,
         wrapped(fmt::format("{}, looking {} ahead.", narrate_lead(variant, evaluation.assessment),
                             counted(evaluation.depth, "move")),
                 display.width, quiet));
  std::vector<std::string> line;
  std::ranges::transform(evaluation.line, std::back_inserter(line), move_with_captures);
  line.resize(std::min(line.size(), max_line_moves));
  if (!line.empty())
    append(block, wrapped(fmt::format("Best line: {}", fmt::join(line, ", ")), display.width));
  if (evaluation.alternatives && !evaluation.alternatives->empty())
    append(block,
           wrapped(narrate_alternatives(variant, *evaluation.alternatives), display.width, quiet));
  return block;
}

}  // namespace taflhall::cli
