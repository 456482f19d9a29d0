#include "tests/bench/match/scoreboard.hpp"

#include <fmt/format.h>

namespace taflhall::bench {

void Scoreboard::add(const core::PerSide<Result>& pair) {
  Sample games;
  for (const core::Side side : core::both_sides) {
    const auto rank = static_cast<std::size_t>(pair[side]);
    for (Row* row : {&sides_[side], &both_}) ++row->counts[rank];
    if (pair[side] == Result::gifted) continue;
    for (Sample* sample : {&sides_[side].scores, &games})
      sample->add(static_cast<double>(rank) / 2);
  }
  if (games.size() > 0) both_.scores.add(games.mean());
}

void Scoreboard::Row::print(std::string_view label) const {
  const auto [lost, drawn, won, gifted] = counts;
  const auto [low, high] = interval_of(scores);
  fmt::print("{:<28} +{} ={} -{}  {:.1f}% ({:.1f} to {:.1f}){}\n", label, won, drawn, lost,
             100 * scores.mean(), 100 * low, 100 * high,
             gifted == 0 ? "" : fmt::format("  and {} that the other forfeited", gifted));
}

}  // namespace taflhall::bench
