#pragma once

#include <chrono>
#include <memory>

#include "protocol/messages.hpp"

namespace taflhall::server {

class Session;

/// Whom an operation is carried out for.
struct Actor {
  protocol::Player player;  // its id is empty before `hello`, and over HTTP
  std::string address;      // what quotas count against
  /// Where events go. Null when the request comes from HTTP, a timer or another feature.
  std::shared_ptr<Session> session;
  /// How long the request stood behind its connection's earlier ones.
  std::chrono::milliseconds waited{};
};

}  // namespace taflhall::server
