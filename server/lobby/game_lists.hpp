#pragma once

#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// The ways to find a game beyond the lobby: one's own, and the best to watch.
class GameLists {
 public:
  static constexpr std::int64_t max_challenges_listed = 20;
  static constexpr std::int64_t tv_candidates = 100;

  GameLists(Services& services, Rooms& rooms);

  Task<protocol::Games> own_games(const Actor& actor, const protocol::GetGames& request);
  Task<protocol::Tv> tv(const Actor& actor, const protocol::GetTv& request);

 private:
  Task<protocol::GameCard> with_progress(protocol::GameCard card, command::Read asker);

  store::GameIndex& games_;
  HeavyWork& work_;
  store::Store& store_;
  std::function<Time()> wall_;
  Rooms& rooms_;
};

}  // namespace taflhall::server
