#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include <tl/expected.hpp>

namespace taflhall::http_client {

struct Request {
  std::string url;                  // http or https
  std::optional<std::string> body;  // makes it a POST
  std::chrono::seconds max_connect_time{8};
  std::chrono::seconds max_time{68};  // connecting included
  std::size_t max_answer_bytes = std::size_t{4} * 1024 * 1024;
  std::vector<std::string> headers;  // each as "Name: value"
};

struct Answer {
  unsigned status = 0;
  std::string content_type;
  std::string body;
  std::chrono::seconds retry_after{};  // zero if it names no time
};

/// The error is why no answer came, in words that can follow "Cannot reach the server:".
using Outcome = tl::expected<Answer, std::string>;

/// One request on a connection of its own, on the caller's thread. It goes where a WebSocket to the
/// same address would: past any proxy that the environment names, and no further on a redirect.
Outcome fetch(const Request& request);

}  // namespace taflhall::http_client
