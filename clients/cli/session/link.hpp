#pragma once

#include <span>

#include "clients/cli/base/time.hpp"
#include "clients/cli/net/socket.hpp"

namespace taflhall::cli {

/// A socket that is dialled again whenever it closes, with growing pauses.
class Link {
 public:
  explicit Link(ServerAddress server) : server_(std::move(server)) {}

  /// Nullopt if one of `input_fds` is readable, `deadline` passes or a signal comes first.
  std::optional<SocketEvent> wait(std::span<const int> input_fds, Instant deadline);

  /// Call only between Opened and Closed.
  void send(std::string frame) { socket_->send(std::move(frame)); }

  void hang_up();

  /// The server has proved to work, so the next pause is a short one again.
  void reset_pause() { pause_ = shortest_pause; }

 private:
  static constexpr std::chrono::milliseconds shortest_pause{250};
  static constexpr std::chrono::milliseconds longest_pause{5000};

  ServerAddress server_;
  std::optional<Socket> socket_;
  Instant dial_at_;
  std::chrono::milliseconds pause_ = shortest_pause;
};

}  // namespace taflhall::cli
