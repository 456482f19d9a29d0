#pragma once

#include "server/hall/seat_quotas.hpp"

namespace taflhall::hall {

/// Turns the requests that start, enter and play a game into commands for its room, and its
/// answers into replies.
class GameDesk {
 public:
  GameDesk(const Services& services, const Roster& roster, Rooms& rooms, const Janitor& janitor)
      : services_(services), roster_(roster), rooms_(rooms), quotas_(services, janitor) {}

  void handle(const Call& call, const protocol::Create& create);
  void handle(const Call& call, const protocol::Join& join);
  void handle(const Call& call, const protocol::Watch& watch);
  void handle(const Call& call, const protocol::Leave& leave);
  void handle(const Call& call, const protocol::Move& move);
  void handle(const Call& call, const protocol::Resign& resign);
  void handle(const Call& call, const protocol::Claim& claim);

  /// Creates the game with that id, or joins it if someone else just has.
  void create_as(const Call& call, const protocol::Create& create, const std::string& game);

 private:
  void open_against_computer(const Call& call, const std::string& game, const Created& created,
                             int level);
  void invite(const Call& call, const std::string& game, Created created,
              const std::string& opponent);
  void open(const Call& call, const std::string& game, const Created& created);

  const Services& services_;
  const Roster& roster_;
  Rooms& rooms_;
  SeatQuotas quotas_;
};

}  // namespace taflhall::hall
