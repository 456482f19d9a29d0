#pragma once

#include "server/chat/speech.hpp"
#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// What players and spectators say in a game.
class GameChat {
 public:
  GameChat(Services& services, Rooms& rooms, Speech& speech);

  Task<protocol::Ok> say(const Actor& actor, const protocol::Say& request);

 private:
  Rooms& rooms_;
  Speech& speech_;
};

}  // namespace taflhall::server
