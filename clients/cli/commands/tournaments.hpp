#pragma once

#include "clients/cli/session/session.hpp"

namespace taflhall::cli {

void list_tournaments(Session& session, Console& console);
void show_tournament(Session& session, Console& console, const std::string& id);
void withdraw_from_tournament(Session& session, Console& console, const std::string& id);

/// With `waits`, goes on to play the player's games in turn, if they are live ones.
void enter_tournament(Session& session, Console& console, const std::string& id, bool waits);

}  // namespace taflhall::cli
