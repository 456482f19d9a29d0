#pragma once

#include "server/explorer/game_counter.hpp"
#include "server/http/routes.hpp"

namespace taflhall::server {

/// The opening explorer: what has been played in a position, and how those games ended.
class Explorer {
 public:
  Explorer(Services& services, http::Routes& routes, Rooms& rooms);

 private:
  Task<net::HttpResponse> explore(const http::Request& request);

  Services& services_;
  explorer::GameCounter counter_;
};

}  // namespace taflhall::server
