#pragma once

#include "server/hall/seat_quotas.hpp"

namespace taflhall::hall {

/// Turns the requests about one game into commands for its room, and its answers into replies.
class GameDesk {
 public:
  GameDesk(const Services& services, Rooms& rooms, const Janitor& janitor)
      : services_(services), rooms_(rooms), quotas_(services, janitor) {}

  void handle(const Call& call, const protocol::Create& create);
  void handle(const Call& call, const protocol::Join& join);
  void handle(const Call& call, const protocol::Watch& watch);
  void handle(const Call& call, const protocol::Leave& leave);
  void handle(const Call& call, const protocol::Move& move);
  void handle(const Call& call, const protocol::Resign& resign);

 private:
  const Services& services_;
  Rooms& rooms_;
  SeatQuotas quotas_;
};

}  // namespace taflhall::hall
