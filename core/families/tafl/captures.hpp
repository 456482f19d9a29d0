#pragma once

#include "core/board/move.hpp"
#include "core/families/tafl/options.hpp"

/// What a piece takes by arriving on a square. The board shows it already there.
namespace taflhall::core::tafl {

/// Adds the pieces that it captures, in order, but never the king.
void find_captures(const Options& options, const Board& board, Piece hammer, Move move,
                   Captures& captures);

bool captures_king(const Options& options, const Board& board, Square arrival);

/// Whether an attacker one `step` from the king is all that it takes, or would take, to capture
/// him.
bool closes_on_king(const Options& options, const Board& board, Direction step);

}  // namespace taflhall::core::tafl
