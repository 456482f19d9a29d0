#pragma once

#include "clients/cli/bot/bot_game.hpp"
#include "clients/cli/tournament/entry.hpp"

namespace taflhall::cli {

/// A bot in a tournament. It plays every game that its schedule has, and no other.
class Contestant {
 public:
  Contestant(Session& session, Console& console, Engines& engines, Entry& entry)
      : session_(session), console_(console), engines_(engines), entry_(entry) {}

  /// Until there is nothing left to play or to wait for, or `should_stop`.
  void run(const std::function<bool()>& should_stop);

 private:
  /// A request for a seat, until the game's state has come.
  struct Joining {
    std::string game;
    Ticket ticket = 0;
  };

  void attend_to_games();
  void join_next_game();
  void hear(const Message& message);
  void sit_down(const protocol::State& state);
  bool is_seated_in(const std::string& game) const;

  Session& session_;
  Console& console_;
  Engines& engines_;
  Entry& entry_;
  Console no_boards_{/*json=*/true};
  std::list<BotGame> games_;
  std::optional<Joining> joining_;
  std::map<std::string, Instant> may_retry_at_;  // for games whose seat was refused
};

}  // namespace taflhall::cli
