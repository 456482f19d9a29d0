#pragma once

#include "clients/cli/play/table.hpp"
#include "clients/cli/scene/layout.hpp"

namespace taflhall::cli {

/// What a terminal does when the game ends.
enum class Afterwards {
  leave,
  linger,  // for long enough to see how it ended
  stay,    // for chat and a rematch
};

/// What the player could do once the game is over.
std::string advice_at_end(const Game& game, Afterwards afterwards);

/// The game as it stands now, with what the player could do about it.
Scene scene_at(const Table& table, Afterwards afterwards);

/// The same with no advice, for when the player has left.
Scene last_scene_at(const Table& table);

}  // namespace taflhall::cli
