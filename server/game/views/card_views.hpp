#pragma once

#include "server/game/views/values.hpp"

namespace taflhall::server {

protocol::GameCard view_of(const stored::Card& card);

/// Of cards as the store gives them.
std::vector<protocol::GameCard> card_views(const std::vector<std::string>& texts);

}  // namespace taflhall::server
