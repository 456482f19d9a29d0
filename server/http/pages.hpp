#pragma once

#include "server/net/application.hpp"

namespace taflhall::http {

/// The web client's pages and the files that they load. Nullopt for any other address.
std::optional<net::HttpResponse> serve_web_client(std::string_view path,
                                                  const net::HttpRequest& request);

}  // namespace taflhall::http
