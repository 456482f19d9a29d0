#pragma once

#include "protocol/messages.hpp"
#include "server/disk_format/card.hpp"

/// Between what is stored and what is sent. They are alike today, and free to differ.
namespace taflhall::server {

/// A field that is true or absent.
inline std::optional<bool> flag(bool is_set) { return is_set ? std::optional(true) : std::nullopt; }

inline std::optional<std::string> unless_empty(std::string text) {
  return text.empty() ? std::nullopt : std::optional(std::move(text));
}

inline protocol::Player view_of(const stored::Player& player) {
  return {player.id,  player.name,     player.registered, player.rating,
          player.bot, player.computer, player.provisional};
}

inline stored::Player to_stored(const protocol::Player& player) {
  return {player.id,  player.name,     player.registered, player.rating,
          player.bot, player.computer, player.provisional};
}

inline protocol::Setup view_of(stored::Setup setup) {
  return {std::move(setup.position), std::move(setup.turn), std::move(setup.hand)};
}

inline protocol::Series view_of(stored::Series series) {
  return {series.number, std::move(series.score)};
}

inline protocol::Fixture view_of(const stored::Fixture& fixture) {
  return {fixture.tournament, fixture.name, fixture.round, fixture.leg};
}

inline protocol::Status view_of(stored::Status status) {
  if (status == stored::Status::waiting) return protocol::Status::waiting;
  return status == stored::Status::playing ? protocol::Status::playing : protocol::Status::over;
}

inline protocol::IncrementClock view_of(const stored::IncrementClock& clock) {
  return {clock.initial_ms, clock.increment_ms, clock.max_move_ms, clock.byoyomi_ms, clock.periods};
}

inline protocol::PerMoveClock view_of(const stored::PerMoveClock& clock) {
  return {clock.per_move_ms};
}

inline protocol::TimeControl view_of(const stored::TimeControl& control) {
  return std::visit([](const auto& kind) { return protocol::TimeControl(view_of(kind)); }, control);
}

template <class T>
auto view_of(const std::optional<T>& value) {
  return value ? std::optional(view_of(*value)) : std::nullopt;
}

}  // namespace taflhall::server
