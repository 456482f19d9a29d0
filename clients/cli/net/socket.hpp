#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "clients/cli/net/address.hpp"

namespace taflhall::cli {

struct Opened {};

struct Frame {
  std::string text;
};

/// Always a socket's last event.
struct Closed {
  std::string reason;
};

using SocketEvent = std::variant<Opened, Frame, Closed>;

/// One WebSocket connection, plain or over TLS. It runs on a thread of its own, so the server's
/// pings are answered even while the rest of the program is held up by a pager or a full pipe.
class Socket {
 public:
  /// Starts to connect and returns at once.
  explicit Socket(const ServerAddress& server);
  ~Socket();

  /// Call only after Opened.
  void send(std::string frame);

  std::optional<SocketEvent> take();

  /// Readable for as long as take() has something to give.
  int ready_fd() const;

 private:
  class Worker;
  std::unique_ptr<Worker> worker_;
};

}  // namespace taflhall::cli
