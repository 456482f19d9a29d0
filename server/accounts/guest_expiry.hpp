#pragma once

#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// Forgets guests who never played and have long been away.
class GuestExpiry {
 public:
  static constexpr Duration period = std::chrono::seconds(10);
  static constexpr std::int64_t max_guests_a_round = 500;

  GuestExpiry(Services& services, const OnlinePlayers& online)
      : services_(services), online_(online) {
    services.timers.every(period, [this] { detach(forget_some()); });
  }

 private:
  Task<> forget_some();

  const Services& services_;
  const OnlinePlayers& online_;
};

}  // namespace taflhall::server
