#pragma once

#include <deque>

#include "server/play/seating.hpp"

namespace taflhall::server {

/// Quick pairing. A seek is only a public game that is waiting, so it lives in the store like any
/// other. Two seekers who find nobody at the same moment, on any nodes, give their new games the
/// same id, and so the second finds the first's.
class Matchmaker {
 public:
  static constexpr std::int64_t max_candidates = 200;
  static constexpr int max_tries = 8;

  Matchmaker(Services& services, const OnlinePlayers& online, Seating& seating)
      : services_(services), online_(online), seating_(seating) {
    services.operations.add(this, &Matchmaker::seek);
  }

  Task<protocol::Joined> seek(const Actor& actor, const protocol::Seek& request);

 private:
  Task<> wait_for_turn();
  void end_turn();
  Task<protocol::Joined> pair(const Actor& actor, const protocol::Create& create);
  Task<protocol::Joined> join_or_wait(const Actor& actor, const protocol::Create& create,
                                      const stored::Created& wanted,
                                      std::vector<std::string>& tried);

  const Services& services_;
  const OnlinePlayers& online_;
  Seating& seating_;
  // One a connection at most. They take turns, so that only other nodes' seekers race them.
  std::deque<Promise<>> seekers_;
};

}  // namespace taflhall::server
