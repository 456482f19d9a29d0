#pragma once

#include "server/hall/rooms.hpp"

namespace taflhall::hall {

class ChatDesk {
 public:
  ChatDesk(const Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {}

  void handle(const Call& call, const protocol::Say& say);

 private:
  const Services& services_;
  Rooms& rooms_;
  Allowances lines_{quota::chat_lines_by_player};
};

}  // namespace taflhall::hall
