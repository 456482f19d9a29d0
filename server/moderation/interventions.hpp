#pragma once

#include "server/moderation/staff.hpp"
#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// What staff do to a game or a chat.
class Interventions {
 public:
  Interventions(Services& services, Rooms& rooms);

  Task<protocol::Ok> remove_line(const Actor& actor, const protocol::RemoveLine& request);
  Task<protocol::Ok> end_game(const Actor& actor, const protocol::EndGame& request);

 private:
  const Services& services_;
  Rooms& rooms_;
  Staff staff_{services_};
};

}  // namespace taflhall::server
