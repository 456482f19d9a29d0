#include "server/play/challenges.hpp"

#include "server/game/card.hpp"
#include "server/game/views/card_views.hpp"

namespace taflhall::server {

Challenges::Challenges(Services& services, const OnlinePlayers& online, Rooms& rooms)
    : online_(online), rooms_(rooms) {
  services.store.database.on_hint.listen([this](const store::Hint& hint) {
    if (hint.kind == store::Hint::Kind::challenge && !online_.sessions_of(hint.detail).empty())
      detach(announce_from_elsewhere(hint.subject));
  });
}

void Challenges::announce(const stored::Card& challenge) const {
  online_.send_to(challenge.invited->id, protocol::Challenge{view_of(challenge)});
}

Task<> Challenges::announce_from_elsewhere(std::string game) {
  const Room* room = co_await rooms_.load(game);
  if (room->state().open_challenge()) announce(card_of(room->state()));
}

}  // namespace taflhall::server
