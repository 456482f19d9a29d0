#include "server/net/http_fields.hpp"

#include <ctime>

#include <fmt/chrono.h>

namespace taflhall::net {

void add_required_fields(boost::beast::http::response_header<>& response) {
  using boost::beast::http::field;
  response.set(field::date,
               fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr))));
  if (response.result() != boost::beast::http::status::upgrade_required) return;
  response.set(field::upgrade, "websocket");
  response.set(field::connection, "Upgrade");
}

}  // namespace taflhall::net
