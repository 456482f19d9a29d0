#include "server/play/seat_quotas.hpp"

#include <algorithm>

namespace taflhall::server {

SeatQuotas::SeatQuotas(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {
  services.timers.every(count_period, [this] { detach(count_games()); });
}

void SeatQuotas::check_watch(const Actor& actor, const std::string& game) const {
  if (!services_.settings.has_quotas || !actor.session) return;
  if (const Room* room = rooms_.find(game); room != nullptr && actor.session->is_subscribed(*room))
    return;
  const auto followed = std::ranges::count_if(actor.session->topics(), [](const Topic* topic) {
    return dynamic_cast<const Room*>(topic) != nullptr;
  });
  if (followed >= games_followed_by_connection)
    throw Refusal(ErrorCode::rate_limited,
                  {"error.too_many_games_followed", {{"count", followed}}});
}

Task<> SeatQuotas::check_join(const Actor& actor, const std::string& game) const {
  co_await check_seat(actor, game, Seat::existing_game);
}

Task<> SeatQuotas::check_create(const Actor& actor, const std::string& game) {
  if (unfinished_games_ >= services_.settings.max_games) throw Refusal(server_is_full());
  new_games_.spend(actor.address);
  co_await check_seat(actor, game, Seat::new_game);
}

Task<> SeatQuotas::check_seat(const Actor& actor, const std::string& game, Seat seat) const {
  if (!services_.settings.has_quotas) co_return;
  check_watch(actor, game);
  const auto held = co_await services_.store.games.count_seats(actor.player.id, game);
  if (held.includes_game) co_return;
  if (held.unfinished >= Rooms::max_unfinished_by_player)
    throw Refusal(ErrorCode::rate_limited,
                  {"error.too_many_unfinished_games", {{"count", held.unfinished}}});
  if (seat == Seat::new_game && held.waiting >= waiting_games_by_player)
    throw Refusal(ErrorCode::rate_limited,
                  {"error.too_many_waiting_games", {{"count", held.waiting}}});
}

Task<> SeatQuotas::count_games() {
  unfinished_games_ = co_await services_.store.games.count_unfinished();
}

}  // namespace taflhall::server
