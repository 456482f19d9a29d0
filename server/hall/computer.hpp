#pragma once

#include <unordered_set>

#include "server/hall/rooms.hpp"
#include "server/hall/search_pool.hpp"

namespace taflhall::hall {

protocol::Player computer_player(int level);

/// The server's own opponent. It answers whatever it sees, as a player does, so it needs nothing
/// stored to resume after a restart, and a second node's answer is only a stale move.
class Computer {
 public:
  Computer(const Services& services, Timekeeper& timekeeper, Rooms& rooms);

  void on_change(const RoomState& state);
  /// Tries again where the pool was full or the store failed.
  void tick(Time now);

 private:
  struct Thought {
    std::int64_t ply;
    std::int64_t epoch;
    SearchPool::Cancel cancel;
  };

  void think(const RoomState& state, const protocol::Player& player);
  void play(const std::string& game, const command::Play& move, const SearchPool::Cancel& cancel);

  const Services& services_;
  Timekeeper& timekeeper_;
  Rooms& rooms_;
  std::unordered_map<std::string, Thought> thoughts_;  // by game
  std::unordered_set<std::string> stalled_;
  Time last_retry_;
  // Apart, so that a beginner's game never has to cut a long search short.
  SearchPool quick_pool_{1};
  SearchPool deep_pool_;
};

}  // namespace taflhall::hall
