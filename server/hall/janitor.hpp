#pragma once

#include "server/hall/rooms.hpp"
#include "server/hall/roster.hpp"

namespace taflhall::hall {

/// Goes round the store now and then: calls off stale invitations, forgets guests who never
/// played, and counts the unfinished games.
class Janitor {
 public:
  static constexpr Duration period = std::chrono::seconds(10);
  static constexpr std::int64_t max_chores_a_round = 500;

  Janitor(const Services& services, const Roster& roster, Rooms& rooms)
      : services_(services), roster_(roster), rooms_(rooms) {}

  void tick(Time now);

  /// As of the last round.
  [[nodiscard]] std::size_t unfinished_games() const { return unfinished_games_; }

 private:
  void expire_invitations(Time now);
  void forget_guests(Time now);

  const Services& services_;
  const Roster& roster_;
  Rooms& rooms_;
  Time last_round_;
  std::size_t unfinished_games_ = 0;
};

}  // namespace taflhall::hall
