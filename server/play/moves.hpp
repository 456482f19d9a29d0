#pragma once

#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// What a player does in a game without the opponent's consent.
class Moves {
 public:
  Moves(Services& services, Rooms& rooms);

  Task<protocol::Ok> move(const Actor& actor, const protocol::Move& request);
  Task<protocol::Ok> resign(const Actor& actor, const protocol::Resign& request);
  Task<protocol::Ok> abort(const Actor& actor, const protocol::Abort& request);
  Task<protocol::Ok> claim(const Actor& actor, const protocol::Claim& request);

 private:
  Metrics& metrics_;
  Rooms& rooms_;
};

}  // namespace taflhall::server
