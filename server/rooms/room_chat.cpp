#include "server/rooms/room_chat.hpp"

#include <algorithm>

namespace taflhall::server {

bool RoomChat::add(const store::ChatLine& line) {
  if (line.number != held_ + 1) return false;
  held_ = line.number;
  std::erase_if(lines_, [&](const auto& earlier) { return earlier.number == line.removes; });
  lines_.push_back(line);
  const auto is_alike = [&](const auto& other) {
    return other.is_from_spectator == line.is_from_spectator;
  };
  if (std::ranges::count_if(lines_, is_alike) > store::Chat::lines_kept)
    lines_.erase(std::ranges::find_if(lines_, is_alike));
  return true;
}

std::span<const store::ChatLine> RoomChat::load(std::vector<store::ChatLine> lines,
                                                std::int64_t number) {
  is_loaded_ = true;
  lines_ = std::move(lines);
  const auto first_new = std::ranges::upper_bound(lines_, held_, {}, &store::ChatLine::number);
  held_ = std::max({held_, number, lines_.empty() ? 0 : lines_.back().number});
  return {first_new, lines_.end()};
}

void RoomChat::forget(const std::string& player_id) {
  std::erase_if(lines_, [&](const auto& line) { return line.player_id == player_id; });
}

}  // namespace taflhall::server
