#pragma once

#include "server/http/routes.hpp"
#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// The player whose token the request bears, if it is good.
Task<std::optional<store::PlayerRecord>> bearer_of(const Services& services,
                                                   const http::Request& request);

/// Holds every message, route and seat to the site's access. It lists what a stranger may ask, and
/// not what they may not, so whatever is added later is closed until someone opens it.
class Gate {
 public:
  Gate(Services& services, http::Routes& routes, Rooms& rooms);

 private:
  [[nodiscard]] std::optional<protocol::Error> check_message(
      const Actor& actor, const protocol::Request& request) const;
  Task<> check_route(http::Request& request, http::Needs needs) const;
  void check_seats(const GameState& before, const GameState& after,
                   std::vector<Condition>& conditions) const;

  const Services& services_;
};

}  // namespace taflhall::server
