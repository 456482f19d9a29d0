#pragma once

#include "server/http/routes.hpp"
#include "server/rooms/rooms.hpp"
#include "server/services/quota.hpp"
#include "server/tournaments/logs.hpp"

namespace taflhall::server::tournament {

/// A tournament over HTTP: as JSON, as one record of its games, and its standings as CSV.
class Exports {
 public:
  static constexpr std::size_t max_record_bytes = std::size_t{32} << 20;
  static constexpr Rate records_by_address{10, std::chrono::seconds(10)};

  Exports(Services& services, http::Routes& routes, Logs& logs, Rooms& rooms);

 private:
  Task<net::HttpResponse> as_json(const http::Request& request);
  Task<net::HttpResponse> as_record(const http::Request& request);
  Task<net::HttpResponse> as_csv(const http::Request& request);

  HeavyWork& work_;
  Logs& logs_;
  Rooms& rooms_;
  Quota records_;
};

}  // namespace taflhall::server::tournament
