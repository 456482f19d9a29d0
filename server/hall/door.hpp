#pragma once

#include "server/hall/rooms.hpp"
#include "server/hall/roster.hpp"

namespace taflhall::hall {

/// The requests about who a player is and which games are theirs.
class Door {
 public:
  Door(const Services& services, Roster& roster, Rooms& rooms)
      : services_(services), roster_(roster), rooms_(rooms) {}

  void handle(const Call& call, const protocol::Hello& hello);
  void handle(const Call& call, const protocol::Rename& rename);
  void handle(const Call& call, const protocol::GetGames& request);

 private:
  void admit_guest(const Call& call, std::string_view name);
  void readmit(const Call& call, const std::string& token);
  void welcome(const Call& call, protocol::Player player, std::string token,
               const Rooms::Cards& games);
  void with_own_games(const Call& call, const std::string& player_id,
                      std::function<void(Rooms::Cards)> then);
  void spread_name(const Call& call, const protocol::Player& player);

  const Services& services_;
  Roster& roster_;
  Rooms& rooms_;
  Allowances new_guests_{quota::new_guests_by_address};
};

}  // namespace taflhall::hall
