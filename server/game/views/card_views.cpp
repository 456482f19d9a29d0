#include "server/game/views/card_views.hpp"

#include "core/variants/variants.hpp"
#include "server/disk_format/json.hpp"
#include "server/game/card.hpp"
#include "server/game/views/state_views.hpp"
#include "server/game/views/variant_views.hpp"

namespace taflhall::server {

protocol::GameCard view_of(const stored::Card& card) {
  protocol::GameCard view{.game = card.game,
                          .variant = card.variant,
                          .status = view_of(card.status),
                          .is_private = card.is_private,
                          .created_ms = card.created_ms,
                          .clock = view_of(card.clock),
                          .rated = card.rated,
                          .invited = view_of(card.invited),
                          .set_up = card.set_up,
                          .expires_ms = card.expires_ms};
  for (const auto& [side, player] : card.players) view.players[side] = view_of(player);
  view.tournament = view_of(card.fixture);
  view.local = card.local;
  view.listed = card.listed;
  if (card.result) view.result = {card.result->winner, card.result->reason};
  if (card.custom) {
    if (const auto rules = core::parse_rules(card.variant, card.custom->rules))
      view.custom = variant_view(**rules);
  }
  return view;
}

std::vector<protocol::GameCard> card_views(const std::vector<std::string>& texts) {
  std::vector<protocol::GameCard> views;
  for (const stored::Card& card : stored::parse_cards(texts)) views.push_back(view_of(card));
  return views;
}

protocol::GameCard with_board(protocol::GameCard card, const GameState& state) {
  if (card.status != view_of(state.status())) card = view_of(card_of(state));
  card.board = glimpse_view(state);
  return card;
}

}  // namespace taflhall::server
