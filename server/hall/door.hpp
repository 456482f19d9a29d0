#pragma once

#include "server/hall/rooms.hpp"
#include "server/hall/roster.hpp"

namespace taflhall::hall {

/// The requests about who a player is and which games are theirs.
class Door {
 public:
  static constexpr std::int64_t max_challenges_listed = 20;

  Door(const Services& services, Roster& roster, Rooms& rooms)
      : services_(services), roster_(roster), rooms_(rooms) {}

  void handle(const Call& call, const protocol::Hello& hello);
  void handle(const Call& call, const protocol::Rename& rename);
  void handle(const Call& call, const protocol::GetGames& request);

  /// Shows a change of name in the player's connections and unfinished games.
  void spread_name(const protocol::Player& player);

  void submit_to_own_games(const std::string& player_id, const Command& command);

 private:
  void admit_guest(const Call& call, std::string_view name, bool is_bot);
  void readmit(const Call& call, const std::string& token, bool is_bot);
  void welcome(const Call& call, protocol::Player player, std::string token,
               const Rooms::Cards& games);

  const Services& services_;
  Roster& roster_;
  Rooms& rooms_;
  Allowances new_guests_{quota::new_guests_by_address};
};

}  // namespace taflhall::hall
