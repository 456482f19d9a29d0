#include "clients/cli/play/clock_alarm.hpp"

#include <fmt/format.h>

#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/clocks.hpp"

namespace taflhall::cli {
namespace {

constexpr std::chrono::seconds first_move_notice{15};

constexpr std::int64_t least_short_ms = 10'000;

std::int64_t short_ms(const protocol::IncrementClock& clock) {
  // Less than a period, or the last one would be short from its start.
  if (clock.byoyomi_ms) return std::min(*clock.byoyomi_ms / 2, least_short_ms);
  const std::int64_t allowed =
      std::min(clock.initial_ms, clock.max_move_ms.value_or(clock.initial_ms));
  return std::clamp<std::int64_t>(allowed / 10, least_short_ms,
                                  is_live(clock) ? 60'000 : 3'600'000);
}

std::int64_t short_ms(const protocol::PerMoveClock& clock) {
  return std::clamp<std::int64_t>(clock.per_move_ms / 10, least_short_ms, 3'600'000);
}

std::chrono::milliseconds short_time(const protocol::Clock& clock) {
  const auto of_kind = [](const auto& kind) { return short_ms(kind); };
  return std::chrono::milliseconds(clock.control ? std::visit(of_kind, *clock.control)
                                                 : least_short_ms);
}

}  // namespace

Instant ClockAlarm::due(const Game& game) const {
  const auto& state = game.state;
  if (!state.clock || state.status != protocol::Status::playing || state.turn != game.side) {
    return never;
  }
  if (const auto left = first_move_time(game, game.received)) {
    return hurried_ply_ == state.ply ? never : clock_start(game) + *left - first_move_notice;
  }
  const auto left = time_to_flag(game, state.turn, game.received);
  if (!left || has_rung_ || state.clock->running != game.side) return never;
  return clock_start(game) + *left - short_time(*state.clock);
}

std::optional<std::string> ClockAlarm::check(const Game& game, Instant time) {
  const auto left = time_to_flag(game, game.side.value_or(""), time);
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
