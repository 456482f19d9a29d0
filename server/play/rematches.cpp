#include "server/play/rematches.hpp"

#include "server/game/offers.hpp"
#include "server/game/views/state_views.hpp"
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
  if (created.rated) {
    created.player.rating = co_await ratings_.rating_of(created.player.id, created.variant);
    seated.player.rating = co_await ratings_.rating_of(seated.player.id, created.variant);
  }
  const command::Open open{{created, seated}};
  co_await rooms_.submit(game, open);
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
