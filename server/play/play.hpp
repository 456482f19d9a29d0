#pragma once

#include "server/play/invitation_expiry.hpp"
#include "server/play/moves.hpp"
#include "server/play/negotiation.hpp"
#include "server/play/seating.hpp"

namespace taflhall::server {

/// The life of a game between its players, from creating it to the rematch.
struct Play {
  Play(Services& services, const OnlinePlayers& online, Rooms& rooms, Ratings& ratings)
      : challenges(services, online, rooms),
        quotas(services, rooms),
        seating(services, rooms, ratings, challenges, quotas),
        moves(services, rooms),
        rematches(services, rooms, ratings),
        negotiation(services, rooms, rematches, quotas),
        invitation_expiry(services, rooms) {}

  Challenges challenges;
  SeatQuotas quotas;
  Seating seating;
  Moves moves;
  Rematches rematches;
  Negotiation negotiation;
  InvitationExpiry invitation_expiry;
};

}  // namespace taflhall::server
