#include "server/rooms/order_queue.hpp"

#include <algorithm>

namespace taflhall::server {
namespace {

/// A connection has one read open at most, and renames are merged.
bool is_counted(const Command& command) {
  return !std::holds_alternative<command::Read>(command) &&
         !std::holds_alternative<command::Rename>(command) && !sender_of(command).empty();
}

}  // namespace

const std::string& sender_of(const Command& command) {
  static const std::string nobody;
  return std::visit(
      [](const auto& kind) -> const std::string& {
        if constexpr (requires { kind.player_id; }) {
          return kind.player_id;
        } else if constexpr (requires { kind.player.id; }) {
          return kind.player.id;
        } else {
          return nobody;
        }
      },
      command);
}

bool OrderQueue::has_room_for(const Command& command, const GameState& state) const {
  if (orders_.empty()) return true;
  const std::string& sender = sender_of(command);
  if (is_counted(command)) {
    const auto found = waiting_by_sender_.find(sender);
    if (found != waiting_by_sender_.end() && found->second >= max_by_sender) return false;
  }
  if (orders_.size() < max_orders) return true;
  // The players have room of their own, which their own reads could fill if those were let in.
  return !std::holds_alternative<command::Read>(command) && !sender.empty() &&
         state.side_of(sender);
}

bool OrderQueue::merge(const command::Rename& rename) {
  for (Order& order : orders_) {
    auto* earlier = std::get_if<command::Rename>(&order.command);
    if (earlier == nullptr || earlier->player.id != rename.player.id || &order == &front())
      continue;
    *earlier = {rename.player, rename.even_if_over || earlier->even_if_over};
    return true;
  }
  return false;
}

bool OrderQueue::has_order_from(const std::string& player_id) const {
  return std::ranges::any_of(
      orders_, [&](const Order& order) { return sender_of(order.command) == player_id; });
}

Order& OrderQueue::push(Order order) {
  if (!orders_.empty() && is_counted(order.command)) ++waiting_by_sender_[sender_of(order.command)];
  return orders_.emplace_back(std::move(order));
}

Promise<Room*> OrderQueue::pop() {
  Promise<Room*> answer = std::move(front().answer);
  orders_.pop_front();
  if (!orders_.empty() && is_counted(front().command)) {
    const auto count = waiting_by_sender_.find(sender_of(front().command));
    if (--count->second == 0) waiting_by_sender_.erase(count);
  }
  return answer;
}

}  // namespace taflhall::server
