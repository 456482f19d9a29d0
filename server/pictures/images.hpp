#pragma once

#include "server/http/routes.hpp"
#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// A game's board as a file.
class Images {
 public:
  static constexpr int pixels = 720;

  Images(Services& services, http::Routes& routes, Rooms& rooms);

 private:
  enum class Format { svg, png };

  Task<net::HttpResponse> show(Format format, const http::Request& request);

  Services& services_;
  Rooms& rooms_;
};

/// The query's `ply`, if it has one. Throws a Refusal unless the game has come that far.
std::optional<int> ply_asked_for(const http::Query& query, const core::Game& game);

}  // namespace taflhall::server
