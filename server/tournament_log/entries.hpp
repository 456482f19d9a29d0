#pragma once

#include "server/tournament_log/change.hpp"

/// Who is in a tournament.
namespace taflhall::server::tournament {

/// Whether it is early enough for someone new, and there is room.
bool takes_entries(const State& state);

// What a player does.
Decided enter(Change& change, const stored::Player& player);
Decided leave(Change& change, const std::string& player);

// What the organiser does.
Decided invite(Change& change, const stored::Player& player);
Decided add_name(Change& change, const stored::Player& player);
Decided remove(Change& change, const std::string& player);

void rename(Change& change, const stored::Player& player);

/// They are banned or gone, whether they are an entrant, invited or the organiser.
Decided depart(Change& change, const std::string& player);

}  // namespace taflhall::server::tournament
