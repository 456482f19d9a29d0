#pragma once

#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// Calls off games that have waited too long for an opponent.
class InvitationExpiry {
 public:
  static constexpr Duration period = std::chrono::seconds(10);
  static constexpr std::int64_t max_games_a_round = 500;

  InvitationExpiry(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {
    services.timers.every(period, [this] { detach(expire_some()); });
  }

 private:
  Task<> expire_some();

  const Services& services_;
  Rooms& rooms_;
};

}  // namespace taflhall::server
