#include "clients/cli/view/rating_graph.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace taflhall::cli {

std::string rating_graph(const std::vector<protocol::RatingPoint>& history, bool symbols) {
  constexpr std::size_t max_columns = 32;
  constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::array marks{"_", "_", ".", "-", "-", "'", "^", "^"};
  if (history.size() < 2) return {};
  const auto points = std::span(history).last(std::min(history.size(), max_columns));
  const auto range = std::ranges::minmax(points, {}, &protocol::RatingPoint::rating);
  const auto low = static_cast<double>(range.min.rating);
  const double height = std::max(static_cast<double>(range.max.rating) - low, 1.0);
  std::string graph;
  for (const auto& point : points) {
    const double share = (static_cast<double>(point.rating) - low) / height;
    graph += (symbols ? bars : marks).at(std::lround(share * (bars.size() - 1)));
  }
  return graph;
}

}  // namespace taflhall::cli
