#include "clients/cli/session/link.hpp"

#include <algorithm>
#include <limits>
#include <random>
#include <vector>

#include <poll.h>

namespace taflhall::cli {
namespace {

int poll_timeout_ms(Instant deadline) {
  if (deadline == never) return -1;
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - now());
  return static_cast<int>(
      std::clamp<std::int64_t>(left.count(), 0, std::numeric_limits<int>::max()));
}

}  // namespace

std::optional<SocketEvent> Link::wait(std::span<const int> input_fds, Instant deadline) {
  if (!socket_ && now() >= dial_at_) socket_.emplace(server_);
  std::vector sources{pollfd{.fd = socket_ ? socket_->ready_fd() : -1, .events = POLLIN}};
  for (const int input_fd : input_fds) sources.push_back({.fd = input_fd, .events = POLLIN});
  ::poll(sources.data(), sources.size(),
         poll_timeout_ms(socket_ ? deadline : std::min(deadline, dial_at_)));
  auto event = socket_ ? socket_->take() : std::nullopt;
  if (event && std::holds_alternative<Closed>(*event)) hang_up();
  return event;
}

void Link::hang_up() {
  socket_.reset();
  // At random, so that a restarted server does not get all its clients back in one instant.
  std::random_device random;
  dial_at_ = now() + pause_ * std::uniform_int_distribution(50, 100)(random) / 100;
  pause_ = std::min(pause_ * 2, longest_pause);
}

}  // namespace taflhall::cli
