#pragma once

#include "server/services/services.hpp"

namespace taflhall::server {

/// Each variant's rules in a player's words.
class Guides {
 public:
  explicit Guides(Services& services) { services.operations.add(this, &Guides::get); }

  Task<protocol::Rules> get(const Actor& actor, const protocol::GetRules& request);
};

}  // namespace taflhall::server
