#include "clients/engine/endings.hpp"

#include <fmt/format.h>

#include "core/endings/solution.hpp"

namespace taflhall::engine {
namespace {

namespace endings = core::endings;

static_assert(most_ending_pieces - 1 <= endings::most_men);

/// A share that is tiny must not pass for none, nor one that is nearly all for all.
std::string share_text(std::uint64_t part, std::uint64_t whole) {
  if (part == 0 || part == whole) return part == 0 ? "0%" : "100%";
  const double share = 100 * static_cast<double>(part) / static_cast<double>(whole);
  if (share < 0.01 || share > 99.99) return share < 1 ? "<0.01%" : ">99.99%";
  return fmt::format("{:.2f}%", share);
}

void print_row(const auto&... cells) {
  fmt::print("{:<9}{:>11}{:>9}{:>9}{:>9}{:>13}\n", cells...);
  std::fflush(stdout);
}

void print_balance(const endings::Solution& solution, int movers, int waiters) {
  const endings::Census census = solution.census(movers, waiters);
  const auto share = [&](std::uint64_t part) { return share_text(part, census.total()); };
  const int longest = std::max(census.longest_win, census.longest_loss);
  print_row(fmt::format("{} v {}", movers, waiters), census.total(), share(census.won),
            share(census.drawn), share(census.lost), longest == 0 ? "-" : std::to_string(longest));
}

}  // namespace

void print_endings(int pieces) {
  endings::Solution solution(endings::largest_board);
  print_row("to move", "positions", "won", "drawn", "lost", "longest win");
  for (int total = 3; total <= pieces; ++total) {
    for (int fewer = 1, more = total - 1; fewer <= more; ++fewer, --more) {
      solution.solve({more, fewer});
      print_balance(solution, more, fewer);
      if (more != fewer) print_balance(solution, fewer, more);
    }
  }
}

}  // namespace taflhall::engine
