#include "server/play/invitation_expiry.hpp"

namespace taflhall::server {

std::optional<std::int64_t> InvitationExpiry::own_term_ms(const stored::Created& game,
                                                          const Settings& settings) {
  if (!game.clock || is_live(*game.clock)) return std::nullopt;
  return std::max<Duration>(correspondence_term, settings.invitation_lifetime).count();
}

Task<> InvitationExpiry::expire_some() {
  const Time now = services_.wall();
  const Time cutoff = now - services_.settings.invitation_lifetime;
  const auto games =
      co_await services_.store.games.expired(to_ms(now), to_ms(cutoff), max_games_a_round);
  for (const std::string& game : games) detach(rooms_.submit(game, command::Expire{}));
}

}  // namespace taflhall::server
