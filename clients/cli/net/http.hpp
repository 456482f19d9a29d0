#pragma once

#include <optional>
#include <string>

#include "clients/cli/net/address.hpp"

namespace taflhall::cli {

struct HttpRequest {
  std::string route;                // below the server's own path: "/api/import"
  std::optional<std::string> body;  // makes it a POST
};

struct HttpAnswer {
  unsigned status = 0;
  std::string content_type;
  std::string body;
};

/// One request on a connection of its own. The error is the reason that no answer came.
/// Defined in socket.cpp, so that Beast is compiled once.
tl::expected<HttpAnswer, std::string> fetch(const ServerAddress& server,
                                            const HttpRequest& request);

}  // namespace taflhall::cli
