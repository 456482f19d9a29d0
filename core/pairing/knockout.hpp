#pragma once

#include "core/pairing/competition.hpp"

namespace taflhall::core::pairing {

enum class WonBy : std::uint8_t { points, shortest_win, seed, bye, withdrawal };

struct MatchResult {
  int winner = 0;
  WonBy by{};
};

/// For each of a knockout's pairings: who goes on, if it is the last of a match that is decided.
std::vector<std::optional<MatchResult>> match_results(const Competition& competition);

}  // namespace taflhall::core::pairing
