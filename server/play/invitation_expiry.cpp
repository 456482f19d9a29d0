#include "server/play/invitation_expiry.hpp"

namespace taflhall::server {

Task<> InvitationExpiry::expire_some() {
  const Time cutoff = services_.wall() - services_.settings.invitation_lifetime;
  const auto games = co_await services_.store.games.waiting_since(to_ms(cutoff), max_games_a_round);
  for (const std::string& game : games) detach(rooms_.submit(game, command::Expire{}));
}

}  // namespace taflhall::server
