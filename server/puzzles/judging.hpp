#pragma once

#include "core/puzzles/puzzle.hpp"
#include "server/game/refusals.hpp"

namespace taflhall::server {

/// What a solver's line comes to.
struct PuzzleAttempt {
  protocol::PuzzleProgress progress;
  core::Game game;  // after the right moves and their answers
  std::optional<core::Move> wrong_move;
};

/// `moves` are both sides', and end with the solver's. The first wrong one is what counts, so that
/// no guess is free.
Refusable<PuzzleAttempt> judge_attempt(const core::puzzles::Puzzle& puzzle,
                                       const std::vector<std::string>& moves);

}  // namespace taflhall::server
