#pragma once

#include <list>

#include "server/async/task.hpp"
#include "server/game/commands.hpp"
#include "server/game/game_state.hpp"

namespace taflhall::server {

class Room;

/// A command on its way through a room.
struct Order {
  Command command;
  std::int64_t reads_before = 0;  // those cannot have seen the log as it was when this came
  PlayTime arrived{};
  Promise<Room*> answer;
  int failures = 0;
  int conflicts = 0;
  // Appends whose outcome is unknown, to be looked for in the log. One may still be on its way.
  std::vector<std::string> doubtful_entries;
};

/// The player whom a command is from, or nothing if it is the server's own.
const std::string& sender_of(const Command& command);

/// A room's orders, in the order that they came. So a move that came in time is decided before
/// anything that could find its flag fallen.
class OrderQueue {
 public:
  /// Commands of one player, not counting reads.
  static constexpr int max_by_sender = 16;
  /// Past this only the game's own players are let in. It leaves room for a crowd of spectators
  /// who all come back at once.
  static constexpr std::size_t max_orders = 16'384;

  [[nodiscard]] bool has_room_for(const Command& command, const GameState& state) const;

  /// Gives the name to a rename of the same player that is still waiting, if there is one.
  bool merge(const command::Rename& rename);

  [[nodiscard]] bool has_order_from(const std::string& player_id) const;

  Order& push(Order order);
  Promise<Room*> pop();

  [[nodiscard]] bool empty() const { return orders_.empty(); }
  Order& front() { return orders_.front(); }
  [[nodiscard]] const Order& back() const { return orders_.back(); }

 private:
  std::list<Order> orders_;  // unlike a deque, it holds no memory when empty
  // Of those behind the first, so that a lone move does not touch it.
  std::map<std::string, int> waiting_by_sender_;
};

}  // namespace taflhall::server
