#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace taflhall::core::pairing {

struct Edge {
  int one = 0;
  int other = 0;
  std::int64_t cost = 0;
};

/// Each node's partner, along the edges that cost least in all. None if some node must go without.
std::optional<std::vector<int>> cheapest_matching(int nodes, const std::vector<Edge>& edges);

}  // namespace taflhall::core::pairing
