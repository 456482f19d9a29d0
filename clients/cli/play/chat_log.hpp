#pragma once

#include "clients/cli/term/console.hpp"
#include "protocol/messages.hpp"

namespace taflhall::cli {

/// Shows each line of a game's chat once, though every new connection brings the recent ones again.
class ChatLog {
 public:
  void hear(const protocol::Chat& chat, const protocol::Player& me, Console& console);

  /// Lines are numbered within a game.
  void start_afresh() { last_line_.clear(); }

  /// True if it is now muted.
  bool toggle_mute() { return muted_ = !muted_; }

 private:
  // By channel, because a player gets the spectators' older lines when the game ends.
  std::map<protocol::Channel, std::int64_t> last_line_;
  bool muted_ = false;
};

}  // namespace taflhall::cli
