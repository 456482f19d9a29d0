#include "clients/cli/view/clocks.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "clients/cli/view/clock_text.hpp"

namespace taflhall::cli {
namespace {

/// The upper bound keeps sums with an Instant in range, whatever a server sends.
std::chrono::milliseconds counted_down(std::int64_t ms, Instant::duration passed) {
  using std::chrono::milliseconds;
  const auto sent = std::clamp<milliseconds>(milliseconds(ms), {}, std::chrono::years(1));
  return std::max(sent - std::chrono::floor<milliseconds>(passed), milliseconds());
}

/// How long the clock has run since the server told of it.
Instant::duration time_run(const Game& game, Instant time) {
  return std::max<Instant::duration>(time - clock_start(game), {});
}

}  // namespace

Instant clock_start(const Game& game) {
  const auto& clock = game.state.clock;
  return game.received + counted_down(clock ? clock->held_ms.value_or(0) : 0, {});
}

bool has_live_clock(const Game& game) {
  const auto& clock = game.state.clock;
  if (!clock) return false;
  return !clock->control || !std::holds_alternative<protocol::PerMoveClock>(*clock->control);
}

std::optional<std::chrono::milliseconds> time_left(const Game& game, const std::string& side,
                                                   Instant time) {
  const auto& clock = game.state.clock;
  if (!clock || !clock->remaining_ms.contains(side)) return std::nullopt;
  return counted_down(clock->remaining_ms.at(side),
                      clock->running == side ? time_run(game, time) : Instant::duration());
}

std::optional<std::chrono::milliseconds> first_move_time(const Game& game, Instant time) {
  const auto& clock = game.state.clock;
  if (!clock || !clock->abort_ms) return std::nullopt;
  return counted_down(*clock->abort_ms, time_run(game, time));
}

std::string narrate_clocks(const Game& game, Instant time) {
  std::vector<std::string> clocks;
  for (const std::string& side : game.variant.sides) {
    if (const auto left = time_left(game, side, time)) {
      clocks.push_back(fmt::format("{} {}{}", game.name_of(side), time_text(*left),
                                   game.state.clock->running == side ? " (running)" : ""));
    }
  }
  return clocks.empty() ? "This game has no clock." : fmt::format("{}.", fmt::join(clocks, ", "));
}

std::string narrate_first_move(const Game& game, Instant time) {
  const auto left = first_move_time(game, time);
  if (!left) return {};
  const std::string& turn = game.state.turn;
  return fmt::format("{} {} to make a first move, or the game is called off.",
                     turn == game.side ? "You have" : game.name_of(turn) + " has",
                     time_text(*left));
}

}  // namespace taflhall::cli
