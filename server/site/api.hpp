#pragma once

#include "server/hall/hall.hpp"
#include "server/net/application.hpp"
#include "server/site/target.hpp"

/// The routes under /api.
namespace taflhall::site {

void list_games(hall::Hall& hall, const Target& target, net::Respond respond);
void show_game(hall::Hall& hall, std::string_view game, net::Respond respond);

}  // namespace taflhall::site
