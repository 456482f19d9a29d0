#pragma once

#include "clients/cli/play/game_commands.hpp"
#include "clients/cli/tournament/entry.hpp"

namespace taflhall::cli {

/// Where a player is between games: on a screen, the standings as they change and the
/// tournament's chat.
class WaitingRoom {
 public:
  WaitingRoom(Session& session, Console& console, Entry& entry)
      : session_(session), console_(console), entry_(entry) {}

  /// Until there is a game to play or nothing to wait for. After `last_of_round`, a game, the
  /// standings are shown even if the next round has begun. False if the player has left.
  bool wait(const std::optional<std::string>& last_of_round);

 private:
  bool may_go_on() const;
  bool wait_on_screen(Instant not_before);
  void wait_scrolling(const std::optional<std::string>& last_of_round);
  void keep_up(int input_fd, Instant deadline);
  Outcome obey(const Order& order);
  Block draw(WindowSize size) const;

  Session& session_;
  Console& console_;
  Entry& entry_;
  ChatLog chat_;
};

}  // namespace taflhall::cli
