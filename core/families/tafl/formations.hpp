#pragma once

#include "core/families/tafl/options.hpp"

/// The shapes that end a game by standing on the board.
namespace taflhall::core::tafl {

/// Whether the attackers cut every defender, and the king, off from the edge.
bool is_encircled(const Board& board);

/// Whether the king, who is on an edge, stands behind a wall that the attackers can never break.
bool has_edge_fort(const Options& options, const Board& board);

}  // namespace taflhall::core::tafl
