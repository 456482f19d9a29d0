#include "server/hall/usher.hpp"

#include "server/hall/replies.hpp"

namespace taflhall::hall {

void Usher::tick(Time now) {
  if (!has_passed(period, last_round_, now)) return;
  last_round_ = now;
  go_round();
}

void Usher::go_round() {
  services_.store.players.changed_since(
      last_change_, max_changes_a_round, [this](const auto& changes) {
        if (!changes) return;
        for (const auto& change : *changes) {
          if (last_change_ < change.number) check_again(change);
          last_change_ = std::max(last_change_.value_or(0), change.number);
        }
      });
}

void Usher::check_again(const store::Players::Change& change) {
  if (change.is_closed) rooms_.forget_chat_of(change.player);
  for (Session* session : roster_.sessions_of(change.player)) {
    services_.store.players.find_by_token(
        session->token_hash(),
        [this, number = change.number, session = session->shared_from_this()](const auto& found) {
          if (!found) {
            last_change_ = std::min(*last_change_, number - 1);  // for the next round to try again
          } else if (!*found || (*found)->is_banned) {
            session->dismiss();
          } else {
            session->set_player(player_view(**found));
          }
        });
  }
}

}  // namespace taflhall::hall
