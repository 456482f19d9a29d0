#pragma once

#include <cstdint>

#include "server/net/application.hpp"
#include "server/net/loop.hpp"

namespace taflhall::net {

struct Settings {
  std::string host = "127.0.0.1";
  std::uint16_t port = 8080;
  std::chrono::seconds hello_timeout{10};
  std::chrono::seconds silence_timeout{30};
  std::chrono::seconds http_timeout{20};
  // A proxy must be the one to close an idle connection, or its request can cross our close. Caddy
  // waits two minutes unless told.
  std::chrono::seconds keep_alive_timeout{150};
  std::size_t max_frame_bytes = 0;
  std::size_t max_unsent_bytes = std::size_t{1} << 20;
  std::uint32_t max_header_bytes = 16 * 1024;
  std::size_t max_body_bytes = std::size_t{1} << 20;
};

/// HTTP and WebSocket on one port.
class Server {
 public:
  /// Binds the port, or throws a runtime_error whose message tells the operator what to do.
  Server(Loop& loop, const Settings& settings);
  ~Server();

  [[nodiscard]] std::string url() const;
  [[nodiscard]] bool is_loopback() const;

  void serve(Application& application);

  /// Stops listening and closes every connection. Calls `done` when they have gone or a short
  /// grace is up.
  void shut_down(std::function<void()> done);

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace taflhall::net
