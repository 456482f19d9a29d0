#pragma once

#include "server/archive/importer.hpp"
#include "server/http/routes.hpp"
#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// The games over HTTP: listed, shown, exported and imported.
class Archive {
 public:
  static constexpr std::int64_t default_page_size = 50;
  static constexpr std::int64_t max_page_size = 100;

  Archive(Services& services, http::Routes& routes, Rooms& rooms);

 private:
  Task<net::HttpResponse> list_games(const http::Request& request);
  Task<net::HttpResponse> show_game(const http::Request& request);
  Task<net::HttpResponse> export_game(const http::Request& request);
  Task<net::HttpResponse> import_games(const http::Request& request);

  store::GameIndex& games_;
  HeavyWork& work_;
  Rooms& rooms_;
  Importer importer_;
};

}  // namespace taflhall::server
