#pragma once

#include "tests/bench/match/contestant.hpp"
#include "tests/bench/match/played_game.hpp"

namespace taflhall::bench {

/// How long an engine has thought, which shows whether equal time was equal.
struct Thinking {
  Clock::duration time{};
  int moves = 0;
};

/// Plays on from `game`, with the first engine on `side`, and adds to each engine's thinking.
PlayedGame referee(core::Game game, core::Side side, const Terms& terms,
                   std::array<Thinking, 2>& thinking);

}  // namespace taflhall::bench
