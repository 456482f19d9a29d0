#pragma once

#include <unordered_map>

#include "server/hall/room.hpp"

namespace taflhall::hall {

/// The rooms in memory: a cache over the store, which holds only games that someone is in or has
/// just asked for.
class Rooms {
 public:
  static constexpr Duration linger = std::chrono::seconds(3);

  using Cards = std::vector<protocol::GameCard>;

  Rooms(const Services& services, Timekeeper& timekeeper, RoomObserver& observer)
      : services_(services), timekeeper_(timekeeper), observer_(observer) {}

  /// Loads the game if need be. `done` may be called before this returns.
  void submit(const std::string& game, Command command, Room::Done done);

  /// Null unless it is in memory.
  Room* find(const std::string& game);
  /// Of each game that someone is following.
  [[nodiscard]] std::vector<std::pair<std::string, store::Attendance>> attendance() const;

  /// Gives each card its game's present board.
  void add_boards(Cards cards, std::function<void(Cards)> done);

  void forget_chat_of(const std::string& player_id);

  void tick();

  [[nodiscard]] std::size_t size() const { return rooms_.size(); }

 private:
  void tick_some();

  const Services& services_;
  Timekeeper& timekeeper_;
  RoomObserver& observer_;
  std::unordered_map<std::string, Room> rooms_;
  std::size_t next_bucket_ = 0;  // of the round of ticks under way
};

}  // namespace taflhall::hall
