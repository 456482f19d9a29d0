#include "clients/cli/play/clock_alarm.hpp"

#include <fmt/format.h>

#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"

namespace taflhall::cli {
namespace {

constexpr std::chrono::seconds first_move_notice{15};

std::chrono::milliseconds short_time(const protocol::TimeControl& clock) {
  const std::int64_t tenth = clock.per_move_ms.value_or(clock.initial_ms.value_or(0)) / 10;
  const std::int64_t most = clock.per_move_ms ? 3'600'000 : 60'000;
  return std::chrono::milliseconds(std::clamp<std::int64_t>(tenth, 10'000, most));
}

}  // namespace

Instant ClockAlarm::due(const Game& game) const {
  const auto& state = game.state;
  if (!state.clock || state.status != protocol::Status::playing || state.turn != game.side) {
    return never;
  }
  if (const auto left = first_move_time(game, game.received)) {
    return hurried_ply_ == state.ply ? never : game.received + *left - first_move_notice;
  }
  const auto left = time_left(game, state.turn, game.received);
  if (!left || has_rung_ || state.clock->running != game.side) return never;
  return game.received + *left - short_time(*state.clock);
}

std::optional<std::string> ClockAlarm::check(const Game& game, Instant time) {
  const auto left = time_left(game, game.side.value_or(""), time);
  if (!left) return std::nullopt;
  if (*left > short_time(*game.state.clock)) has_rung_ = false;
  if (time < due(game)) return std::nullopt;
  if (first_move_time(game, time)) {
    hurried_ply_ = game.state.ply;
    return narrate_first_move(game, time);
  }
  has_rung_ = true;
  return fmt::format("Your time is short: {} left.", time_text(*left));
}

}  // namespace taflhall::cli
