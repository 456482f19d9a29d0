#pragma once

#include "server/http/routes.hpp"
#include "server/studies/desk.hpp"

namespace taflhall::server::study {

/// Studies as .otg files. These go over HTTP, since a file may be longer than a frame.
class Files {
 public:
  Files(Services& services, http::Routes& routes, Desk& desk);

 private:
  Task<net::HttpResponse> download(const http::Request& request);
  /// Into the study that the address names, or else a new one. All of the games, or none.
  Task<net::HttpResponse> upload(const http::Request& request);

  Services& services_;
  Desk& desk_;
  Turns uploads_{services_.post, {.at_once = 2, .waiting_by_client = 4, .waiting = 12}};
};

}  // namespace taflhall::server::study
