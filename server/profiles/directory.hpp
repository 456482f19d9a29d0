#pragma once

#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// The list of accounts that anyone may look through.
class PlayerDirectory {
 public:
  static constexpr std::int64_t page_size = 50;

  PlayerDirectory(Services& services, const OnlinePlayers& online);

  Task<protocol::Directory> list(const Actor& actor, const protocol::GetPlayers& request);

 private:
  const Services& services_;
  const OnlinePlayers& online_;
};

}  // namespace taflhall::server
