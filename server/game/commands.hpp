#pragma once

#include "protocol/messages.hpp"
#include "server/disk_format/log_entry.hpp"
#include "server/game/hold.hpp"

/// What a room can be asked to do.
namespace taflhall::server {

namespace command {

/// Creates the game, unless it is there already.
struct Open {
  std::vector<stored::LogEvent>
      events;  // a stored::Created, and whatever else the game begins with
};

/// Changes nothing. It waits its turn, and so sees only what is on disk.
struct Read {
  // Whose turn and quota it takes if a long game must be loaded. Empty for the server's own.
  std::string player_id;
  std::string address;
};

struct Sit {
  stored::Player player;
  std::optional<stored::Player> host;  // in a rated game, for their rating as it is now
};

struct Rename {
  stored::Player player;
  bool even_if_over = false;  // for a name that staff have removed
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

/// Calls the game off, unless each side has moved.
struct Abort {
  std::string player_id;
};

/// Calls the game off if it is still waiting for an opponent.
struct Expire {};

/// The player is banned or has closed their account. Calls the game off if it is still waiting.
struct Depart {
  std::string player_id;
  bool resigns = false;  // if it is being played
};

/// Ends the game from outside, unless it is over.
struct Overrule {
  stored::Ended ending;
};

/// Ends the game if its deadline has passed.
struct CallTime {};

/// Ends the hold on this side's clock, if it is their turn and there is one.
struct Resume {
  core::Side side{};
};

/// Tells a correspondence game of the player's vacation, unless it has heard of this or a later
/// one.
struct NoteVacation {
  std::string player_id;
  PlayTime until{};
  std::int64_t revision = 0;
};

struct Claim {
  std::string player_id;
  protocol::Claimed what{};
};

struct Negotiate {
  enum class Step { offer, accept, decline, withdraw };

  std::string player_id;
  Step step{};
  stored::Proposal what{};
  std::string rematch_id;  // what the rematch will be called, if this agrees to one
};

struct DeclineChallenge {
  std::string player_id;
};

struct WithdrawChallenge {
  std::string player_id;
};

}  // namespace command

using Command = std::variant<command::Open, command::Read, command::Sit, command::Rename,
                             command::Play, command::Resign, command::Expire, command::CallTime,
                             command::Claim, command::Negotiate, command::DeclineChallenge,
                             command::Abort, command::Depart, command::WithdrawChallenge,
                             command::Resume, command::NoteVacation, command::Overrule>;

/// What a decision depends on that is not in the log.
struct Moment {
  Time wall;
  PlayTime play{};
  Duration lag{};                   // the measured round trip to the player to move
  std::optional<core::Side> gone;   // a side that has been away long enough to be claimed against
  bool mover_is_elsewhere = false;  // connected to another node, which alone knows their lag
  Duration waited{};                // since the command reached the server
  Hold hold;
};

}  // namespace taflhall::server
