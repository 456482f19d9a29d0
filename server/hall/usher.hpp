#pragma once

#include "server/hall/rooms.hpp"
#include "server/hall/roster.hpp"

namespace taflhall::hall {

/// Brings connections into line with what the operator, or another node, has done to their players:
/// a sign-out, a ban, a new name.
class Usher {
 public:
  static constexpr Duration period = std::chrono::seconds(3);
  static constexpr std::int64_t max_changes_a_round = 1000;

  Usher(const Services& services, const Roster& roster, Rooms& rooms)
      : services_(services), roster_(roster), rooms_(rooms) {
    go_round();
  }

  void tick(Time now);
  void go_round();

 private:
  void check_again(const store::Players::Change& change);

  const Services& services_;
  const Roster& roster_;
  Rooms& rooms_;
  std::optional<std::int64_t> last_change_;
  Time last_round_;
};

}  // namespace taflhall::hall
