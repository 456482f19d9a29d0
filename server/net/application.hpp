#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/link.hpp"

namespace taflhall::net {

struct HttpRequest {
  std::string method;
  std::string target;
  std::map<std::string, std::string, std::less<>>
      headers;  // lower-case names; repeats joined by ", "
  std::string body;
  std::string peer;  // the IP address at the other end of the socket

  [[nodiscard]] std::string_view header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
  }
};

struct HttpResponse {
  unsigned status = 200;
  std::string content_type;
  std::string body;
  std::vector<std::pair<std::string, std::string>> headers;
};

/// Call exactly once, now or later.
using Respond = std::function<void(HttpResponse)>;

/// What the server serves.
class Application {
 public:
  virtual ~Application() = default;

  virtual void on_request(const HttpRequest& request, Respond respond) = 0;

  /// The refusal of a WebSocket handshake, or nullopt to accept it.
  virtual std::optional<HttpResponse> screen_upgrade(const HttpRequest& request) = 0;

  virtual std::shared_ptr<LinkListener> on_link(Link& link, const HttpRequest& request) = 0;
};

}  // namespace taflhall::net
