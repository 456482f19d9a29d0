#pragma once

#include "server/ratings/ratings.hpp"
#include "server/vacation/vacations.hpp"

namespace taflhall::server {

/// A player's page: their ratings and finished games, to look at or to take away.
class Profiles {
 public:
  static constexpr std::int64_t games_a_page = 20;

  Profiles(Services& services, Rooms& rooms, Ratings& ratings, Vacations& vacations);

  Task<protocol::Profile> profile(const Actor& actor, const protocol::GetProfile& request);
  Task<protocol::Records> records(const Actor& actor, const protocol::GetRecords& request);

 private:
  Task<protocol::Profile> without_ratings(const Actor& actor, const std::string& player,
                                          const std::optional<std::string>& before);

  Services& services_;
  Rooms& rooms_;
  Ratings& ratings_;
  Vacations& vacations_;
};

}  // namespace taflhall::server
