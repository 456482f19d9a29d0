#pragma once

#include "server/rooms/rooms.hpp"
#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// Tells a player of a challenge to them, on whichever node it was made.
class Challenges {
 public:
  Challenges(Services& services, const OnlinePlayers& online, Rooms& rooms);

  /// To the invited player's connections on this node.
  void announce(const stored::Card& challenge) const;

 private:
  Task<> announce_from_elsewhere(std::string game);

  const OnlinePlayers& online_;
  Rooms& rooms_;
};

}  // namespace taflhall::server
