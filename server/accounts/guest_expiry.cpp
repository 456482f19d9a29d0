#include "server/accounts/guest_expiry.hpp"

namespace taflhall::server {

Task<> GuestExpiry::forget_some() {
  const Time now = services_.wall();
  const auto cutoff_ms = to_ms(now - services_.settings.idle_guest_lifetime);
  store::Players& players = services_.store.players;
  const auto idle = co_await players.idle_since(cutoff_ms, max_guests_a_round);
  const auto online = co_await online_.find_online(idle);
  for (const std::string& id : idle)
    detach(online.contains(id) ? players.note_visit(id, to_ms(now))
                               : players.forget_if_idle(id, cutoff_ms));
}

}  // namespace taflhall::server
