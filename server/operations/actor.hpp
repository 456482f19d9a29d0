#pragma once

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
};

}  // namespace taflhall::server
