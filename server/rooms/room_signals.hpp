#pragma once

#include "server/game/game_state.hpp"
#include "server/game/refusals.hpp"
#include "server/store/store.hpp"

namespace taflhall::server {

/// Work for the transaction that ends a game, which gives one more event for its log. It runs on
/// the store's thread.
using Consequence = std::function<stored::LogEvent(store::Sql&)>;

struct Objection {
  ErrorCode code{};
  words::Phrase why;
};

/// A check in the transaction that is to store a change, which no race or other node can get past.
/// It runs on the store's thread. If it objects, nothing is stored and the command is refused.
using Condition = std::function<std::optional<Objection>(store::Sql&)>;

/// What features can hear of the games in memory on this node. Whatever must not be missed comes
/// from the feed instead.
struct RoomSignals {
  /// Before any change but a plain move is stored, with the game as it is and as it will be.
  Signal<const GameState&, const GameState&, std::vector<Condition>&> on_storing;
  /// Before the ending is stored, with the game as it will be and the time.
  Signal<const GameState&, std::int64_t, std::vector<Consequence>&> on_ending;
  /// Once a change is committed.
  Signal<const GameState&> on_change;
  /// Another node has stored the agreement to one, and some of the audience is on this.
  Signal<const GameState&> on_rematch_elsewhere;
  Signal<const std::string&, const store::Attendance&> on_attendance;
  /// A player has moved in a game that neither player follows on this node.
  Signal<const GameState&> on_move_in_passing;
  /// A game's log has been read, and whether it was sound.
  Signal<const std::string&, bool> on_replay;
};

}  // namespace taflhall::server
