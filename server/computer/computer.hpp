#pragma once

#include <unordered_set>

#include "server/rooms/rooms.hpp"
#include "server/search_pool/search_pool.hpp"

namespace taflhall::server {

stored::Player computer_player(int level);

/// The server's own opponent. It answers whatever it sees, as a player does, so it needs nothing
/// stored to resume after a restart, and a second node's answer is only a stale move.
class Computer {
 public:
  static constexpr Duration retry_period = std::chrono::seconds(1);

  Computer(Services& services, Rooms& rooms, SearchMemory& memory);

 private:
  struct Thought {
    std::int64_t ply;
    std::int64_t epoch;
    SearchPool::Cancel cancel;
  };

  void on_change(const GameState& state);
  Task<> retry(std::string game);
  void think(const GameState& state, const stored::Player& player);
  Task<> play(std::string game, command::Play move, SearchPool::Cancel cancel);

  const Services& services_;
  Rooms& rooms_;
  std::unordered_map<std::string, Thought> thoughts_;  // by game
  std::unordered_set<std::string> stalled_;  // where the pool was full or the store failed
  // Apart, so that a beginner's game never has to cut a long search short.
  SearchPool quick_pool_;
  SearchPool deep_pool_;
};

}  // namespace taflhall::server
