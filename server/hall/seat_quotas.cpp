#include "server/hall/seat_quotas.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace taflhall::hall {

void SeatQuotas::check_watch(const Call& call, const std::string& game,
                             const Proceed& proceed) const {
  const auto& rooms = call.session->rooms();
  if (!services_.settings.has_quotas || rooms.size() < quota::games_followed_by_connection ||
      std::ranges::any_of(rooms, [&](const Room* room) { return room->state().id == game; })) {
    return proceed();
  }
  call.refuse(ErrorCode::rate_limited,
              fmt::format("A connection can follow {} games. Leave one first.", rooms.size()));
}

void SeatQuotas::check_join(const Call& call, const std::string& game, Proceed proceed) const {
  check_watch(call, game, [&] { check_seat(call, game, Seat::existing_game, std::move(proceed)); });
}

void SeatQuotas::check_create(const Call& call, const std::string& game, Proceed proceed) {
  if (janitor_.unfinished_games() >= services_.settings.max_games)
    return call.reply(server_is_full());
  if (services_.settings.has_quotas &&
      !new_games_.spend(call.session->address(), services_.now())) {
    return call.refuse(ErrorCode::rate_limited,
                       "Too many new games from your address. Wait a few seconds.");
  }
  check_watch(call, game, [&] { check_seat(call, game, Seat::new_game, std::move(proceed)); });
}

void SeatQuotas::check_seat(const Call& call, const std::string& game, Seat seat,
                            Proceed proceed) const {
  if (!services_.settings.has_quotas) return proceed();
  services_.store.games.count_seats(
      call.session->player()->id, game,
      [call, seat, proceed = std::move(proceed)](const auto& held) {
        if (!held) return call.reply(store_unavailable());
        if (held->includes_game) return proceed();
        if (held->unfinished >= quota::unfinished_games_by_player) {
          return call.refuse(
              ErrorCode::rate_limited,
              fmt::format("You have {} unfinished games. Finish or resign one first.",
                          held->unfinished));
        }
        if (seat == Seat::new_game && held->waiting >= quota::waiting_games_by_player) {
          return call.refuse(
              ErrorCode::rate_limited,
              fmt::format("You have {} games waiting for an opponent. Call one off first.",
                          held->waiting));
        }
        proceed();
      });
}

}  // namespace taflhall::hall
