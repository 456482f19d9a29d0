#pragma once

#include "server/http/routes.hpp"
#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// The home page and a game's, with the tags from which other sites make a preview of a link.
class Previews {
 public:
  Previews(Services& services, http::Routes& routes, Rooms& rooms);

 private:
  Task<net::HttpResponse> home_page(const http::Request& request);
  Task<net::HttpResponse> game_page(const http::Request& request);

  /// Empty until the club has a name.
  [[nodiscard]] std::string club_head() const;
  Task<std::string> game_head(const http::Request& request);

  Services& services_;
  Rooms& rooms_;
};

}  // namespace taflhall::server
