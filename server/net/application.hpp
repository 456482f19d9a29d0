#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tl/expected.hpp>

#include "server/link/link.hpp"
#include "words/phrase.hpp"

namespace taflhall::net {

struct HttpRequest {
  std::string method;
  std::string target;  // the path and the query, even if it was sent as a whole URL
  std::map<std::string, std::string, std::less<>>
      headers;  // lower-case names; repeats joined by ", "
  std::string body;
  std::string peer;  // the IP address at the other end of the socket

  [[nodiscard]] std::string_view path() const {
    return std::string_view(target).substr(0, target.find('?'));
  }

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
  std::string spent_file;  // a path: if there is one, it is sent in place of the body, and deleted
};

/// Call exactly once, now or later.
using Respond = std::function<void(HttpResponse)>;

/// Held for as long as a connection lives, so that the application can count connections.
using Permit = std::shared_ptr<void>;

/// What the server serves.
class Application {
 public:
  virtual ~Application() = default;

  /// Null closes the socket at once.
  virtual Permit admit_socket(const std::string& peer) = 0;

  virtual void on_request(const HttpRequest& request, Respond respond) = 0;

  /// The answer to a request that cannot be served. Its target is empty if that was not read.
  [[nodiscard]] virtual HttpResponse refusal(const HttpRequest& request, unsigned status,
                                             const words::Phrase& why) const = 0;

  /// While this holds, every WebSocket is closed, so that its client looks for another server.
  [[nodiscard]] virtual bool is_cut_off() const = 0;

  /// Accepts a WebSocket handshake, with a second permit or null, or gives the refusal to send.
  virtual tl::expected<Permit, HttpResponse> admit_upgrade(const HttpRequest& request) = 0;

  virtual std::shared_ptr<LinkListener> on_link(Link& link, const HttpRequest& request) = 0;
};

}  // namespace taflhall::net
