#pragma once

#include "server/game/game_state.hpp"
#include "server/store/game_log.hpp"

namespace taflhall::server {

class Audience;

/// Who makes a change, and who is there to see it.
struct Witnesses {
  std::string_view actor;  // a player's id, or empty for the server
  const Audience* audience = nullptr;
};

/// Gives the append whatever the feed must be told of these entries. After a plain move, `after`
/// has only the position, the seats and the clock.
void add_news(store::GameLog::Append& append, const GameState& before, const GameState& after,
              const std::vector<stored::LogEntry>& entries, const Witnesses& witnesses);

}  // namespace taflhall::server
