#pragma once

#include <random>

#include "core/engine/search.hpp"
#include "tests/bench/train/samples.hpp"

namespace taflhall::bench {

struct SelfPlay {
  std::vector<Sample> samples;
  int games = 0;
  int plies = 0;
  core::PerSide<int> wins;
};

/// Plays games, of each variant in turn, until it has `wanted` samples. With no network it uses the
/// family's own evaluation. `positions` is the budget of a move.
SelfPlay play_itself(std::span<const core::SharedRules> variants,
                     const core::network::Network* network, std::size_t wanted,
                     std::uint64_t positions, std::mt19937_64& random);

}  // namespace taflhall::bench
