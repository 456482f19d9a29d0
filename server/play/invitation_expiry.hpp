#pragma once

#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// Calls off games that have waited too long for an opponent.
class InvitationExpiry {
 public:
  static constexpr Duration period = std::chrono::seconds(10);
  static constexpr std::int64_t max_games_a_round = 500;
  static constexpr Duration correspondence_term = std::chrono::days(14);

  /// How long a new correspondence game is to wait. It says so, and no later setting changes that.
  static std::optional<std::int64_t> own_term_ms(const stored::Created& game,
                                                 const Settings& settings);

  InvitationExpiry(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {
    services.timers.every(period, [this] { detach(expire_some()); });
  }

 private:
  Task<> expire_some();

  const Services& services_;
  Rooms& rooms_;
};

}  // namespace taflhall::server
