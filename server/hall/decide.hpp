#pragma once

#include "server/hall/refusal.hpp"
#include "server/hall/room_state.hpp"
#include "server/hall/time.hpp"

namespace taflhall::hall {

namespace command {

/// Creates the game, unless it is there already.
struct Open {
  std::vector<LogEvent> events;  // a Created, and for an import the whole game after it
};

/// Changes nothing. It waits its turn, and so sees only what is on disk.
struct Look {};

struct Sit {
  protocol::Player player;
};

struct Rename {
  protocol::Player player;
};

struct Play {
  std::string player_id;
  std::int64_t ply = 0;
  std::optional<std::int64_t> epoch;
  std::string move;
};

struct Resign {
  std::string player_id;
};

/// Calls the game off if it is still waiting for an opponent.
struct Expire {};

}  // namespace command

using Command = std::variant<command::Open, command::Look, command::Sit, command::Rename,
                             command::Play, command::Resign, command::Expire>;

/// The entries that carry `command` out: none if it needs none, or has been carried out before.
Refusable<std::vector<LogEntry>> decide(const RoomState& state, const Command& command, Time now);

}  // namespace taflhall::hall
