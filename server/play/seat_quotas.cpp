#include "server/play/seat_quotas.hpp"

#include <algorithm>
#include <utility>

namespace taflhall::server {

namespace {

Condition has_room_for_a_game(std::size_t most) {
  return [most](store::Sql& sql) -> std::optional<Objection> {
    if (std::cmp_less(store::GameIndex::count_awake(sql), most)) return std::nullopt;
    return Objection{ErrorCode::unavailable, {"error.server_full"}};
  };
}

enum class Seat { waiting, playing, opponents };

Condition may_take(Seat seat, const std::string& player) {
  return [seat, player](store::Sql& sql) -> std::optional<Objection> {
    const auto held = store::GameIndex::count_seats(sql, player);
    if (held.unfinished >= Rooms::max_unfinished_by_player) {
      if (seat == Seat::opponents)
        return Objection{ErrorCode::rate_limited, {"error.opponent_has_too_many_games"}};
      return Objection{ErrorCode::rate_limited,
                       {"error.too_many_unfinished_games", {{"count", held.unfinished}}}};
    }
    if (seat == Seat::waiting && held.waiting >= SeatQuotas::waiting_games_by_player)
      return Objection{ErrorCode::rate_limited,
                       {"error.too_many_waiting_games", {{"count", held.waiting}}}};
    return std::nullopt;
  };
}

}  // namespace

SeatQuotas::SeatQuotas(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {
  services.timers.every(count_period, [this] { detach(count_games()); });
  rooms.signals.on_storing.listen(
      [this](const GameState& before, const GameState& after, auto& conditions) {
        add_limits(before, after, conditions);
      });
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

void SeatQuotas::add_limits(const GameState& before, const GameState& after,
                            std::vector<Condition>& conditions) const {
  // A rematch is counted from when it is agreed, and so is never refused its start.
  if (!before.game && (after.series || after.outcome)) return;
  const bool agrees_rematch = !before.rematch && after.rematch;
  if (!before.game || agrees_rematch)
    conditions.push_back(has_room_for_a_game(services_.settings.max_games));
  // One player's other games must not hold up a tournament. Entries have a limit of their own.
  if (!services_.settings.has_quotas || after.fixture) return;
  for (const core::Side side : core::both_sides) {
    if (!after.seats[side] || after.is_computer(side) || (before.seats[side] && !agrees_rematch))
      continue;
    Seat seat = after.empty_seat() ? Seat::waiting : Seat::playing;
    if (before.offer(stored::Proposal::rematch).by == side) seat = Seat::opponents;
    conditions.push_back(may_take(seat, after.seats[side]->id));
  }
}

Task<> SeatQuotas::count_games() {
  unfinished_games_ = co_await services_.store.database.read(&store::GameIndex::count_awake);
}

}  // namespace taflhall::server
