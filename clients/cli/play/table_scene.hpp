#pragma once

#include "clients/cli/play/table.hpp"
#include "clients/cli/scene/layout.hpp"

namespace taflhall::cli {

/// The game as it stands now, with what the player could do about it.
Scene scene_at(const Table& table);

/// The same with no advice, for when the player has left.
Scene last_scene_at(const Table& table);

}  // namespace taflhall::cli
