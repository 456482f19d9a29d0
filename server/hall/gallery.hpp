#pragma once

#include "server/hall/rooms.hpp"
#include "server/hall/roster.hpp"

namespace taflhall::hall {

/// What there is to look at beyond the lobby: profiles, leaderboards and TV.
class Gallery {
 public:
  static constexpr std::int64_t games_a_page = 20;
  static constexpr std::int64_t rating_points = 200;
  static constexpr std::int64_t leaders = 50;
  static constexpr std::int64_t tv_candidates = 100;

  Gallery(const Services& services, const Roster& roster, Rooms& rooms)
      : services_(services), roster_(roster), rooms_(rooms) {}

  void handle(const Call& call, const protocol::GetProfile& request);
  void handle(const Call& call, const protocol::GetRecords& request);
  void handle(const Call& call, const protocol::GetLeaderboard& request);
  void handle(const Call& call, const protocol::GetTv& request);

 private:
  /// Passes on a profile that lacks only its ratings.
  void with_history(const Call& call, const std::string& player,
                    const std::optional<std::string>& before,
                    const std::function<void(protocol::Profile)>& then);

  const Services& services_;
  const Roster& roster_;
  Rooms& rooms_;
};

}  // namespace taflhall::hall
