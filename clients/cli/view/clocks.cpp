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

template <class T>
T of_side(const std::optional<protocol::BySide<T>>& values, const std::string& side) {
  return values && values->contains(side) ? values->at(side) : T{};
}

Instant::duration time_run(const Game& game, const std::string& side, Instant time) {
  return game.state.clock->running == side ? time_run(game, time) : Instant::duration();
}

std::chrono::milliseconds vacation_left(const Game& game, const std::string& side, Instant time) {
  return counted_down(of_side(game.state.clock->vacation_ms, side), time - game.received);
}

int periods_to_come(const ClockFace& face) {
  return std::max(face.periods - (face.in_byoyomi ? 1 : 0), 0);
}

}  // namespace

Instant clock_start(const Game& game) {
  const auto& clock = game.state.clock;
  if (!clock) return game.received;
  const std::int64_t away_ms = of_side(clock->vacation_ms, game.state.turn);
  return game.received + counted_down(std::max(clock->held_ms.value_or(0), away_ms), {});
}

bool has_live_clock(const Game& game) {
  const auto& clock = game.state.clock;
  return clock && (!clock->control || is_live(clock->control));
}

std::chrono::milliseconds period_of(const Game& game) {
  const auto& clock = game.state.clock;
  const auto* bank =
      clock && clock->control ? std::get_if<protocol::IncrementClock>(&*clock->control) : nullptr;
  return counted_down(bank != nullptr ? bank->byoyomi_ms.value_or(0) : 0, {});
}

std::optional<ClockFace> face_of(const Game& game, const std::string& side, Instant time) {
  using std::chrono::milliseconds;
  constexpr int most_periods = 1000;  // keeps their sum in range, whatever a server sends
  const auto& clock = game.state.clock;
  if (!clock || !clock->remaining_ms.contains(side)) return std::nullopt;
  const ClockFace sent{counted_down(clock->remaining_ms.at(side), {}),
                       std::clamp<int>(of_side(clock->periods_left, side), 0, most_periods),
                       of_side(clock->in_byoyomi, side)};
  const milliseconds over =
      std::chrono::floor<milliseconds>(time_run(game, side, time)) - sent.time;
  if (over < milliseconds()) return ClockFace{-over, sent.periods, sent.in_byoyomi};
  const milliseconds period = period_of(game);
  if (period == milliseconds()) return ClockFace{};
  const std::int64_t periods = periods_to_come(sent) - over / period;
  if (periods <= 0) return ClockFace{.in_byoyomi = true};
  return ClockFace{period - over % period, static_cast<int>(periods), true};
}

std::optional<std::chrono::milliseconds> time_to_flag(const Game& game, const std::string& side,
                                                      Instant time) {
  const auto face = face_of(game, side, time);
  if (!face) return std::nullopt;
  const auto all = face->time + periods_to_come(*face) * period_of(game);
  const auto& clock = *game.state.clock;
  if (!clock.move_ms || clock.running != side) return all;
  return std::min(all, counted_down(*clock.move_ms, time_run(game, time)));
}

std::optional<std::chrono::milliseconds> time_left(const Game& game, const std::string& side,
                                                   Instant time) {
  const auto face = face_of(game, side, time);
  return face ? std::optional(face->time) : std::nullopt;
}

std::string face_text(const ClockFace& face) {
  if (face.periods == 0) return time_text(face.time);
  return fmt::format("{} {}{}", time_text(face.time), face.in_byoyomi ? 'x' : '+', face.periods);
}

std::optional<std::chrono::milliseconds> first_move_time(const Game& game, Instant time) {
  const auto& clock = game.state.clock;
  if (!clock || !clock->abort_ms) return std::nullopt;
  return counted_down(*clock->abort_ms, time_run(game, time));
}

std::string narrate_clocks(const Game& game, Instant time) {
  std::vector<std::string> clocks;
  for (const std::string& side : game.variant.sides) {
    const auto face = face_of(game, side, time);
    if (!face) continue;
    const char* note = game.state.clock->running == side ? " (running)" : "";
    if (vacation_left(game, side, time).count() > 0) note = " (on vacation)";
    clocks.push_back(fmt::format("{} {}{}", game.name_of(side), face_text(*face), note));
  }
  return clocks.empty() ? "This game has no clock." : fmt::format("{}.", fmt::join(clocks, ", "));
}

std::string narrate_first_move(const Game& game, Instant time) {
  const auto left = first_move_time(game, time);
  if (!left) return {};
  const std::string& turn = game.state.turn;
  return fmt::format("{} {} to make a first move, or the game is {}.",
                     turn == game.side ? "You have" : game.name_of(turn) + " has", time_text(*left),
                     game.fixture ? "forfeited" : "called off");
}

std::vector<std::string> narrate_slow_time(const Game& game, Instant time) {
  if (const auto expiry = game.state.expires_ms)
    return {fmt::format("The invitation stands until {}.", moment_text(*expiry))};
  if (!game.state.clock) return {};
  std::vector<std::string> notes;
  for (const std::string& side : game.variant.sides) {
    const bool is_mine = side == game.side;
    if (const auto away = vacation_left(game, side, time); away.count() > 0) {
      notes.push_back(fmt::format("{} on vacation for {} more.",
                                  is_mine ? "You are" : game.name_of(side) + " is",
                                  time_text(away)));
    }
    if (const auto left = time_to_flag(game, side, time); left < time_left(game, side, time)) {
      notes.push_back(fmt::format("{} {} for this move.",
                                  is_mine ? "You have" : game.name_of(side) + " has",
                                  time_text(*left)));
    }
  }
  return notes;
}

}  // namespace taflhall::cli
