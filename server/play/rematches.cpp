#include "server/play/rematches.hpp"

#include "server/accounts/departures.hpp"
#include "server/accounts/players.hpp"
#include "server/game/offers.hpp"
#include "server/game/views/state_views.hpp"
#include "server/game/views/values.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server {

Rematches::Rematches(Services& services, Rooms& rooms, Ratings& ratings)
    : services_(services),
      rooms_(rooms),
      ratings_(ratings),
      feed_(services, "rematches", [this](const auto& entries) { return start_agreed(entries); }) {
  rooms.signals.on_rematch_elsewhere.listen(
      [this](const GameState& finished) { detach(join_in(finished.id)); });
}

std::string Rematches::id_after(const std::string& game) const {
  return derived_id(services_.store.database.secret(), "rematch", game);
}

Task<> Rematches::start(const std::string& finished_game) {
  const Room* finished = co_await rooms_.load(finished_game);
  const std::string game = finished->state().rematch.value();
  stored::Created created = plan_rematch(finished->state());
  stored::Seated seated{core::Side::two, *finished->state().seats[core::Side::one]};
  created.player = co_await as_named_now(created.player);
  seated.player = co_await as_named_now(seated.player);
  if (created.rated) {
    created.player = co_await ratings_.with_rating(created.player, created.variant);
    seated.player = co_await ratings_.with_rating(seated.player, created.variant);
  }
  command::Open open{{created, seated}};
  const auto opened = co_await attempt(rooms_.submit(game, open));
  if (opened) co_return;
  if (opened.error().key != player_has_left_key) throw Refusal(opened.error());
  // One of them has left since agreeing. The finished game leads here, so there must be a game.
  open.events.emplace_back(stored::ended({std::nullopt, core::Reason::aborted}));
  co_await rooms_.submit(game, open);
}

/// A finished game keeps the names that it was played under.
Task<stored::Player> Rematches::as_named_now(stored::Player player) {
  if (player.computer) co_return player;
  const auto found = co_await services_.store.players.find(player.id);
  if (found && found->id == player.id) co_return to_stored(player_view(*found));
  co_return player;
}

void Rematches::bring_audience(const std::string& finished_game) {
  const Room* finished = rooms_.find(finished_game);
  if (finished == nullptr || !finished->state().rematch) return;
  Room* rematch = rooms_.find(*finished->state().rematch);
  if (rematch == nullptr) return;
  for (const auto& session : finished->sessions()) {
    if (session->is_subscribed(*rematch)) continue;
    session->send(protocol::to_json(joined_view(rematch->state(), session->player().id)));
    rematch->admit(*session);
  }
}

Task<> Rematches::join_in(std::string finished_game) {
  co_await start(finished_game);
  bring_audience(finished_game);
}

Task<store::Feed::Effects> Rematches::start_agreed(const FeedConsumer::Entries& entries) {
  for (const store::Feed::Entry& entry : entries) {
    if (entry.kind != store::Feed::Kind::rematch_agreed) continue;
    try {
      co_await start(entry.game);
    } catch (const Refusal& refusal) {
      if (refusal.error.key != damaged_game_key) throw;
    }
  }
  co_return nullptr;
}

}  // namespace taflhall::server
