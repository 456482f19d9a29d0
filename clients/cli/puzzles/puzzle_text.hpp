#pragma once

#include "clients/cli/view/game.hpp"

/// A puzzle in sentences.
namespace taflhall::cli {

/// "1500?"
std::string rating_text(const protocol::PuzzleRating& rating);

/// What the solver must do, or how that has gone. It ends with what can be typed next.
Block narrate_progress(const protocol::PuzzleState& puzzle);

/// The ratings and, once it is over, the themes and the link to its game, if it has one.
Block describe_puzzle(const protocol::PuzzleState& puzzle, const std::string& game_link);

/// The puzzle's board or, after a wrong move, the board that its refutation ends on.
Game board_of(const protocol::PuzzleState& puzzle);

bool is_over(const protocol::PuzzleState& puzzle);

}  // namespace taflhall::cli
