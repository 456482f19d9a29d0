#pragma once

#include "clients/cli/scene/pages.hpp"

namespace taflhall::cli {

/// What this player or watcher can type, short enough to fit under a board at 80x24.
Crib crib_for(const Game& game);

}  // namespace taflhall::cli
