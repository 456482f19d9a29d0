#pragma once

#include "server/http/routes.hpp"
#include "server/lobby/game_lists.hpp"

namespace taflhall::server {

/// The page that other sites may frame, and what it asks for. It follows a game over HTTP, since
/// a WebSocket would need a stored guest for each passer-by.
class Embeds {
 public:
  Embeds(Services& services, http::Routes& routes, Rooms& rooms, GameLists& lists);

 private:
  Task<net::HttpResponse> show_tv(const http::Request& request);
  Task<net::HttpResponse> show_game(const http::Request& request);

  HeavyWork& work_;
  Rooms& rooms_;
  GameLists& lists_;
};

}  // namespace taflhall::server
