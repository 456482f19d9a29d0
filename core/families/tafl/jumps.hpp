#pragma once

#include "core/families/tafl/options.hpp"

namespace taflhall::core::tafl {

/// The squares that `piece` could jump to, if it stood on `from`.
Reach jumps_from(const Options& options, const Board& board, Piece piece, Square from);

}  // namespace taflhall::core::tafl
