#pragma once

#include <deque>

#include "server/hall/game_desk.hpp"

namespace taflhall::hall {

/// Quick pairing. A seek is only a public game that is waiting, so it lives in the store like any
/// other. Two seekers who find nobody at the same moment, on any nodes, give their new games the
/// same id, and so the second finds the first's.
class Matchmaker {
 public:
  static constexpr std::int64_t max_candidates = 200;
  static constexpr int max_tries = 8;

  Matchmaker(const Services& services, const Roster& roster, GameDesk& desk)
      : services_(services), roster_(roster), desk_(desk) {}

  void handle(const Call& call, const protocol::Seek& seek);

 private:
  struct Seeker {
    Call call;
    protocol::Create create;
    int tries = 0;
  };

  void serve_first();
  void finish_first(const protocol::Event& reply);
  void choose(const Call& call, const std::string& pool, const store::GameIndex::Pool& waiting);

  const Services& services_;
  const Roster& roster_;
  GameDesk& desk_;
  // One a connection at most. They take turns, so that only other nodes' seekers race them.
  std::deque<Seeker> seekers_;
};

}  // namespace taflhall::hall
