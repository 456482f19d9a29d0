#include "server/rooms/rooms.hpp"

#include <algorithm>

#include "server/disk_format/json.hpp"
#include "server/game/views/card_views.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server {

namespace {

Task<Room*> refuse(protocol::Error error) {
  Promise<Room*> answer;
  answer.fail(Refusal(std::move(error)));
  return answer.task();
}

}  // namespace

protocol::Error server_is_full() {
  return protocol::error(ErrorCode::unavailable, {"error.server_full"});
}

Rooms::Rooms(Services& services) : services_(services), play_clock_(services) {
  play_clock_.on_deadline_near.listen([this](const std::string& game) { detach(load(game)); });
  services.timers.on_each_tick([this] {
    if (next_bucket_ == 0) tick_some();
  });
}

Task<Room*> Rooms::submit(const std::string& game, Command command, Duration waited) {
  if (!is_well_formed_id(game)) return refuse(no_such_game().value());
  // Finished and dormant games need rooms too, and must not shut out those that count.
  const std::size_t max_rooms = 2 * services_.settings.max_games + max_unfinished_by_player;
  if (rooms_.size() >= max_rooms && !rooms_.contains(game)) return refuse(server_is_full());
  Room& room =
      rooms_.try_emplace(game, game, services_, play_clock_, loader_, signals).first->second;
  return room.submit(std::move(command), waited);
}

Task<Room*> Rooms::load(const std::string& game, const Actor& actor) {
  const command::Read read{actor.player.id, actor.address};
  Room* room = co_await submit(game, read);
  if (room->state().game->history().size() <= HeavyWork::light_moves) co_return room;
  co_await services_.work.pace(actor.address);
  room = find(game);
  if (room == nullptr || !room->state().game) room = co_await submit(game, read);
  co_return room;
}

Task<GameState> Rooms::copy_of(const std::string& game, const Actor& actor) {
  const command::Read read{actor.player.id, actor.address};
  if (is_well_formed_id(game) && find(game) == nullptr) {
    GameLoader::Loaded loaded = co_await loader_.load(game, read, GameLoader::For::copy);
    signals.on_replay(game, loaded.applied.has_value());
    if (!loaded.applied) throw report_damage(loaded.state, loaded.applied.error());
    if (!loaded.state.game) throw Refusal(no_such_game().value());
    if (loaded.state.outcome) co_return std::move(loaded.state);
  }
  // Only a room can tell whether a flag has fallen.
  const Room* room = co_await submit(game, read);
  co_return room->state();
}

Task<> Rooms::submit_to_games_of(std::string player_id, Command command) {
  const auto cards = co_await services_.store.games.unfinished_games_of(std::move(player_id),
                                                                        max_listed_by_player);
  for (const auto& card : stored::parse_cards(cards)) detach(submit(card.game, command));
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

Task<Rooms::Cards> Rooms::add_boards(Cards cards, command::Read asker) {
  std::vector<Task<protocol::GameCard>> loading;
  for (protocol::GameCard& card : cards) loading.push_back(add_board(std::move(card), asker));
  const bool must_wait = !std::ranges::all_of(loading, &Task<protocol::GameCard>::await_ready);
  for (std::size_t n = 0; n < cards.size(); ++n) cards[n] = co_await loading[n];
  // All who waited for the same games would otherwise build their replies at once.
  if (must_wait && cards.size() > HeavyWork::light_games)
    co_await services_.work.pace(asker.address);
  co_return cards;
}

Task<protocol::GameCard> Rooms::add_board(protocol::GameCard card, command::Read asker) {
  const auto room = co_await submit(card.game, asker).or_none();
  if (room) card = with_board(std::move(card), (*room)->state());
  co_return card;
}

void Rooms::forget_chat_of(const std::string& player_id) {
  for (auto& [id, room] : rooms_) room.forget_chat_of(player_id);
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

}  // namespace taflhall::server
