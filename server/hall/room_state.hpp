#pragma once

#include "core/game.hpp"
#include "server/hall/log_entry.hpp"

namespace taflhall::hall {

/// All that a game's log says, up to `seq`.
struct RoomState {
  std::string id;
  std::int64_t seq = 0;
  std::optional<core::Game> game;  // none until the first event
  core::PerSide<std::optional<protocol::Player>> seats;
  std::optional<core::Outcome> outcome;
  bool is_private = false;
  std::optional<std::string> imported_date;  // present for an imported game
  std::int64_t created_ms = 0;
  std::int64_t epoch = 0;

  [[nodiscard]] protocol::Status status() const;
  [[nodiscard]] std::optional<core::Side> side_of(std::string_view player_id) const;
  [[nodiscard]] std::optional<core::Side> empty_seat() const;
};

/// Advances `state` by one entry. Only a damaged log gives a fault, and then `state` is unchanged.
core::Checked<void> apply(RoomState& state, const LogEntry& entry);

}  // namespace taflhall::hall
