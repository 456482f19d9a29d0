#pragma once

#include <deque>

#include "server/hall/rooms.hpp"

namespace taflhall::hall {

class ChatDesk {
 public:
  ChatDesk(const Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {}

  void handle(const Call& call, const protocol::Say& say);

 private:
  bool may_speak(const std::string& player_id);

  const Services& services_;
  Rooms& rooms_;
  std::deque<std::pair<Time, std::string>> recent_;  // who spoke within the window, oldest first
  std::unordered_map<std::string, int> recent_counts_;
};

}  // namespace taflhall::hall
