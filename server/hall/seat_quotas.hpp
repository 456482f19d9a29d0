#pragma once

#include "server/hall/janitor.hpp"

namespace taflhall::hall {

/// The quotas on taking seats and following games. Each check either refuses the call or goes on.
class SeatQuotas {
 public:
  using Proceed = std::function<void()>;

  SeatQuotas(const Services& services, const Janitor& janitor)
      : services_(services), janitor_(janitor) {}

  void check_watch(const Call& call, const std::string& game, const Proceed& proceed) const;
  void check_join(const Call& call, const std::string& game, Proceed proceed) const;
  void check_create(const Call& call, const std::string& game, Proceed proceed);

 private:
  enum class Seat { existing_game, new_game };
  void check_seat(const Call& call, const std::string& game, Seat seat, Proceed proceed) const;

  const Services& services_;
  const Janitor& janitor_;
  Allowances new_games_{quota::new_games_by_address};
};

}  // namespace taflhall::hall
