#pragma once

#include "server/services/services.hpp"

namespace taflhall::server::tournament {

/// Lists of tournaments, which come from the index.
class Lists {
 public:
  static constexpr std::int64_t longest = 50;
  static constexpr std::int64_t past_a_page = 20;

  explicit Lists(Services& services);

  Task<protocol::Tournaments> tournaments(const Actor& actor,
                                          const protocol::GetTournaments& request);
  Task<protocol::Places> places(const Actor& actor, const protocol::GetPlaces& request);

 private:
  Services& services_;
};

}  // namespace taflhall::server::tournament
