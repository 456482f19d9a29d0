#include "server/game/card.hpp"

#include "core/variants/variants.hpp"
#include "server/game/setup.hpp"

namespace taflhall::server {

stored::Card card_of(const GameState& state) {
  const core::Game& game = *state.game;
  stored::Card card{.game = state.id,
                    .variant = game.profile().id,
                    .status = state.status(),
                    .is_private = state.is_private,
                    .created_ms = state.created_ms};
  for (const core::Side side : core::both_sides)
    card.players[side_name(side, game.profile())] = state.seats[side];
  if (const auto& outcome = state.outcome) {
    card.result = {std::nullopt, std::string(core::to_text(outcome->reason))};
    if (outcome->winner) card.result->winner = side_name(*outcome->winner, game.profile());
  }
  if (!is_preset(game)) card.custom = {game.rules().rules_string()};
  if (state.clock) card.clock = state.clock->control();
  if (state.is_rated) card.rated = true;
  if (state.open_challenge()) card.invited = state.invited;
  if (game.start() != game.profile().start) card.set_up = true;
  card.expires_ms = state.expires_ms();
  card.fixture = state.fixture;
  if (state.is_local) card.local = true;
  if (state.is_listed && state.open_challenge()) card.listed = true;
  return card;
}

bool is_preset(const core::Game& game) {
  return core::find_preset(game.profile().id).get() == &game.rules();
}

}  // namespace taflhall::server
