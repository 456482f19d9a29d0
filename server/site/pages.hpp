#pragma once

#include "server/net/application.hpp"
#include "server/site/target.hpp"

namespace taflhall::site {

/// The web client's pages and the files that they load. Nullopt for any other address.
std::optional<net::HttpResponse> serve_web_client(const Target& target,
                                                  const net::HttpRequest& request);

}  // namespace taflhall::site
