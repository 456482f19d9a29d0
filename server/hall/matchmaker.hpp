#pragma once

#include <deque>

#include "server/hall/game_desk.hpp"

namespace taflhall::hall {

/// Quick pairing. A seek is only a public game that is waiting, so it lives in the store like any
/// other. Seeks are taken one at a time, or two that arrive together would each start a game.
class Matchmaker {
 public:
  static constexpr std::int64_t max_candidates = 200;

  Matchmaker(const Services& services, const Roster& roster, GameDesk& desk)
      : services_(services), roster_(roster), desk_(desk) {}

  void handle(const Call& call, const protocol::Seek& seek);

 private:
  void serve_first();

  const Services& services_;
  const Roster& roster_;
  GameDesk& desk_;
  std::deque<std::pair<Call, protocol::Create>> seeks_;  // one a connection at most
};

}  // namespace taflhall::hall
