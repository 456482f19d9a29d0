#pragma once

#include "server/ratings/rating_table.hpp"
#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// Rates each rated game in the transaction that ends it, so that it counts exactly once.
class Ratings {
 public:
  static constexpr std::int64_t leaders = 50;
  static constexpr std::int64_t history_points = 200;

  Ratings(Services& services, Rooms& rooms);

  Task<protocol::Leaderboard> leaderboard(const Actor& actor,
                                          const protocol::GetLeaderboard& request);

  /// With their history.
  Task<std::vector<protocol::Standing>> standings_of(const std::string& player_id,
                                                     bool includes_private);

  /// The player with their present rating, as it is shown beside a seat.
  Task<stored::Player> with_rating(stored::Player player, const std::string& variant);

 private:
  const Services& services_;
  RatingTable table_;
};

}  // namespace taflhall::server
