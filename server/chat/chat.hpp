#pragma once

#include <deque>

#include "server/rooms/rooms.hpp"

namespace taflhall::server {

/// What players and spectators say in a game.
class GameChat {
 public:
  static constexpr int lines_by_player = 5;
  static constexpr std::chrono::seconds window{10};

  GameChat(Services& services, Rooms& rooms);

  Task<protocol::Ok> say(const Actor& actor, const protocol::Say& request);

 private:
  bool may_speak(const std::string& player_id);

  const Services& services_;
  Rooms& rooms_;
  std::deque<std::pair<Time, std::string>> recent_;  // who spoke within the window, oldest first
  std::unordered_map<std::string, int> recent_counts_;
};

}  // namespace taflhall::server
