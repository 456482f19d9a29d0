#include "server/accounts/player_changes.hpp"

#include "server/accounts/players.hpp"
#include "server/accounts/rights.hpp"

namespace taflhall::server {

PlayerChanges::PlayerChanges(Services& services, const OnlinePlayers& online, Rooms& rooms)
    : site_(services.site), players_(services.store.players), online_(online), rooms_(rooms) {
  services.timers.every(poll_period, [this] { detach(poll()); });
  services.store.database.on_hint.listen([this](const store::Hint& hint) {
    if (hint.kind == store::Hint::Kind::player) detach(poll());
  });
  detach(poll());
}

Task<> PlayerChanges::poll() {
  const auto changes = co_await players_.changed_since(last_change_, max_changes_a_poll);
  for (const auto& change : changes) {
    if (last_change_ >= change.number) continue;
    last_change_ = change.number;
    if (change.is_closed) rooms_.forget_chat_of(change.player);
    for (Session* session : online_.sessions_of(change.player))
      detach(check_token(session->shared_from_this(), change.number));
  }
}

Task<> PlayerChanges::check_token(std::shared_ptr<Session> session, std::int64_t change_number) {
  const auto found = co_await players_.find_by_token(session->token_hash()).or_none();
  if (!found) {
    last_change_ = std::min(*last_change_, change_number - 1);  // for the next poll to try again
  } else if (!*found || (*found)->is_banned) {
    session->dismiss();
  } else {
    session->set_player(player_view(**found));
    update_privileges(*session, (*found)->privileges, site_.access);
  }
}

}  // namespace taflhall::server
