#pragma once

#include "server/hall/log_entry.hpp"
#include "server/hall/time.hpp"

/// What a room can be asked to do.
namespace taflhall::hall {

namespace command {

/// Creates the game, unless it is there already.
struct Open {
  std::vector<LogEvent> events;  // a Created, and whatever else the game begins with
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

/// Ends the game if its deadline has passed.
struct CallTime {};

struct Claim {
  std::string player_id;
  protocol::Claimed what{};
};

struct Negotiate {
  enum class Step { offer, accept, decline };

  std::string player_id;
  Step step{};
  protocol::Proposal what{};
  std::string rematch_id;  // what the rematch will be called, if this agrees to one
};

}  // namespace command

using Command = std::variant<command::Open, command::Look, command::Sit, command::Rename,
                             command::Play, command::Resign, command::Expire, command::CallTime,
                             command::Claim, command::Negotiate>;

/// What a decision depends on that is not in the log.
struct Moment {
  Time wall;
  PlayTime play{};
  Duration lag{};                   // the measured round trip to the player to move
  std::optional<core::Side> gone;   // a side that has been away long enough to be claimed against
  bool mover_is_elsewhere = false;  // connected to another node, which alone knows their lag
};

}  // namespace taflhall::hall
