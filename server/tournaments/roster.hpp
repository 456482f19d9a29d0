#pragma once

#include "server/ratings/ratings.hpp"
#include "server/tournament_log/state.hpp"

namespace taflhall::server::tournament {

/// Players as they are today, since a name or a rating may change during a tournament.
class Roster {
 public:
  Roster(const Services& services, Ratings& ratings) : services_(services), ratings_(ratings) {}

  /// With a rating, if they could have one at the variant. None if they are banned, gone or shut
  /// out.
  Task<std::optional<stored::Player>> find(std::string id, std::string variant);

  /// All the entrants that `find` finds.
  Task<std::vector<stored::Player>> entrants_of(const State& state);

 private:
  const Services& services_;
  Ratings& ratings_;
};

}  // namespace taflhall::server::tournament
