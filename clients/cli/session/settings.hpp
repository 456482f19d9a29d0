#pragma once

#include "clients/cli/net/address.hpp"

namespace taflhall::cli {

/// What every command needs to know: where to go, and as whom.
struct Settings {
  ServerAddress server;
  std::optional<std::string> profile;
  std::optional<std::string> name;
  bool stay = false;  // after a game, for a rematch
  bool may_become_guest = true;
  bool is_bot = false;
};

}  // namespace taflhall::cli
