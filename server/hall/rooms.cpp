#include "server/hall/rooms.hpp"

#include "server/hall/countdown.hpp"
#include "server/hall/secrets.hpp"
#include "server/hall/views.hpp"

namespace taflhall::hall {

void Rooms::submit(const std::string& game, Command command, Room::Done done) {
  if (!is_well_formed_id(game)) return done(tl::make_unexpected(no_such_game()));
  if (rooms_.size() >= services_.settings.max_games && !rooms_.contains(game))
    return done(tl::make_unexpected(server_is_full()));
  Room& room = rooms_.try_emplace(game, game, services_, timekeeper_, observer_).first->second;
  room.submit(std::move(command), std::move(done));
}

Room* Rooms::find(const std::string& game) {
  const auto found = rooms_.find(game);
  return found == rooms_.end() ? nullptr : &found->second;
}

std::vector<std::pair<std::string, store::Attendance>> Rooms::attendance() const {
  std::vector<std::pair<std::string, store::Attendance>> followed;
  for (const auto& [id, room] : rooms_) {
    if (const auto here = room.attendance(); here != store::Attendance{})
      followed.emplace_back(id, here);
  }
  return followed;
}

void Rooms::add_boards(Cards cards, std::function<void(Cards)> done) {
  const auto shared = std::make_shared<Cards>(std::move(cards));
  const auto one_done =
      countdown(shared->size(), [shared, done = std::move(done)] { done(*shared); });
  for (protocol::GameCard& card : *shared) {
    submit(card.game, command::Look{}, [&card, one_done](const Refusable<Room*>& room) {
      if (room) card.board = glimpse_view((*room)->state());
      one_done();
    });
  }
}

void Rooms::forget_chat_of(const std::string& player_id) {
  for (auto& [id, room] : rooms_) room.forget_chat_of(player_id);
}

void Rooms::tick() {
  if (next_bucket_ == 0) tick_some();
}

/// A few at a time, since going through thousands at once would hold up moves. A room that a
/// rehash moves past the round is seen on the next.
void Rooms::tick_some() {
  constexpr std::size_t buckets_at_a_time = 200;
  const Time now = services_.now();
  const std::size_t end = std::min(next_bucket_ + buckets_at_a_time, rooms_.bucket_count());
  std::vector<Room*> some;
  for (; next_bucket_ < end; ++next_bucket_) {
    for (auto entry = rooms_.begin(next_bucket_); entry != rooms_.end(next_bucket_); ++entry)
      some.push_back(&entry->second);
  }
  for (Room* room : some) {
    room->tick(now);
    if (room->is_abandoned(linger, now)) rooms_.erase(rooms_.find(room->state().id));
  }
  if (next_bucket_ < rooms_.bucket_count()) return services_.post([this] { tick_some(); });
  next_bucket_ = 0;
}

}  // namespace taflhall::hall
