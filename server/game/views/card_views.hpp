#pragma once

#include "server/game/game_state.hpp"
#include "server/game/views/values.hpp"

namespace taflhall::server {

protocol::GameCard view_of(const stored::Card& card);

/// Of cards as the store gives them.
std::vector<protocol::GameCard> card_views(const std::vector<std::string>& texts);

/// With the present board. A game that has started or ended since the card was read gets a new one.
protocol::GameCard with_board(protocol::GameCard card, const GameState& state);

}  // namespace taflhall::server
