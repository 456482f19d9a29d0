#pragma once

#include "server/pictures/embeds.hpp"
#include "server/pictures/images.hpp"
#include "server/pictures/previews.hpp"

namespace taflhall::server {

/// The ways to show a game on another site.
class Pictures {
 public:
  Pictures(Services& services, http::Routes& routes, Rooms& rooms, GameLists& lists)
      : images_(services, routes, rooms),
        previews_(services, routes, rooms),
        embeds_(services, routes, rooms, lists) {}

 private:
  Images images_;
  Previews previews_;
  Embeds embeds_;
};

}  // namespace taflhall::server
