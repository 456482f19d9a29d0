#pragma once

#include "server/hall/hall.hpp"
#include "server/net/application.hpp"
#include "server/site/target.hpp"

/// The routes under /api.
namespace taflhall::site {

void list_games(hall::Hall& hall, const Target& target, net::Respond respond);
/// `game` is an id, with ".otg" after it for the record.
void show_game(hall::Hall& hall, std::string_view game, net::Respond respond);

void import_games(hall::Hall& hall, const hall::Archive::Upload& upload, net::Respond respond);

}  // namespace taflhall::site
