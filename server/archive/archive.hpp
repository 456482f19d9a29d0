#pragma once

#include "server/archive/importer.hpp"
#include "server/http/routes.hpp"
#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// The games over HTTP: listed, shown, exported and imported.
class Archive {
 public:
  Archive(Services& services, http::Routes& routes, Rooms& rooms);

 private:
  Task<store::GameIndex::Page> find_games(const http::Query& query);
  Task<net::HttpResponse> list_games(const http::Request& request);
  Task<net::HttpResponse> show_game(const http::Request& request);
  Task<net::HttpResponse> export_game(const http::Request& request);
  Task<net::HttpResponse> show_annotations(const http::Request& request);
  Task<std::optional<std::string>> annotated_record_of(const GameState& state);
  Task<net::HttpResponse> import_games(const http::Request& request);

  const Services& services_;
  HeavyWork& work_;
  Rooms& rooms_;
  Importer importer_;
};

}  // namespace taflhall::server
