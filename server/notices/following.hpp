#pragma once

#include <algorithm>

#include "server/rooms/rooms.hpp"
#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// Whether one of the player's connections to this node follows the game.
inline bool follows_here(const OnlinePlayers& online, Rooms& rooms, const std::string& player,
                         const std::string& game) {
  const Room* room = rooms.find(game);
  return room != nullptr && std::ranges::any_of(online.sessions_of(player), [&](auto* session) {
           return session->is_subscribed(*room);
         });
}

}  // namespace taflhall::server
