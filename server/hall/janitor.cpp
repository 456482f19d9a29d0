#include "server/hall/janitor.hpp"

namespace taflhall::hall {

// A chore that fails is simply found again on the next round.
void Janitor::tick(Time now) {
  if (!has_passed(period, last_round_, now)) return;
  last_round_ = now;
  services_.store.games.count_unfinished([this](const auto& count) {
    if (count) unfinished_games_ = *count;
  });
  expire_invitations(now);
  forget_guests(now);
}

void Janitor::expire_invitations(Time now) {
  const Time cutoff = now - services_.settings.invitation_lifetime;
  services_.store.games.waiting_since(to_ms(cutoff), max_chores_a_round, [this](const auto& games) {
    if (!games) return;
    for (const auto& game : *games)
      rooms_.submit(game, command::Expire{}, [](const auto& /*room*/) {});
  });
}

void Janitor::forget_guests(Time now) {
  const auto cutoff_ms = to_ms(now - services_.settings.idle_guest_lifetime);
  auto& players = services_.store.players;
  players.idle_since(
      cutoff_ms, max_chores_a_round, [this, &players, now, cutoff_ms](const auto& ids) {
        if (!ids) return;
        roster_.find_online(*ids, [&players, ids = *ids, now, cutoff_ms](const auto& online) {
          if (!online) return;
          for (const auto& id : ids)
            online->contains(id) ? players.note_visit(id, to_ms(now))
                                 : players.forget_if_idle(id, cutoff_ms);
        });
      });
}

}  // namespace taflhall::hall
