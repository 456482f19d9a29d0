#pragma once

#include "server/play/challenges.hpp"
#include "server/play/seat_quotas.hpp"
#include "server/ratings/ratings.hpp"

namespace taflhall::server {

/// Starting, joining, watching and leaving games.
class Seating {
 public:
  Seating(Services& services, Rooms& rooms, Ratings& ratings, const Challenges& challenges,
          SeatQuotas& quotas);

  Task<protocol::Joined> create(const Actor& actor, const protocol::Create& request);
  Task<protocol::Joined> join(const Actor& actor, const protocol::Join& request);
  Task<protocol::Joined> watch(const Actor& actor, const protocol::Watch& request);
  Task<protocol::Ok> leave(const Actor& actor, const protocol::Leave& request);

  /// Creates the game with that id, or joins it if someone else just has.
  Task<protocol::Joined> create_as(const Actor& actor, const protocol::Create& request,
                                   const std::string& game);

  [[nodiscard]] std::size_t unfinished_games() const { return quotas_.unfinished_games(); }

 private:
  Task<stored::Player> find_opponent(const stored::Created& created, const std::string& id_or_name);
  void follow(const Actor& actor, const Room& room);

  const Services& services_;
  Rooms& rooms_;
  Ratings& ratings_;
  const Challenges& challenges_;
  SeatQuotas& quotas_;
};

}  // namespace taflhall::server
