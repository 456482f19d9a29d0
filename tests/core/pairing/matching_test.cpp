#include "core/pairing/matching.hpp"

#include <bit>

#include "tests/core/properties.hpp"

namespace taflhall::core::pairing::test {
namespace {

/// By trying everything. `unmatched` has a bit for each node.
std::optional<std::int64_t> least_cost(unsigned unmatched, const std::vector<Edge>& edges) {
  if (unmatched == 0) return 0;
  std::optional<std::int64_t> least;
  for (const Edge& edge : edges) {
    const unsigned ends = (1U << edge.one) | (1U << edge.other);
    if (edge.one != std::countr_zero(unmatched) || (unmatched & ends) != ends) continue;
    const auto rest = least_cost(unmatched & ~ends, edges);
    if (rest && (!least || *rest + edge.cost < least)) least = *rest + edge.cost;
  }
  return least;
}

TEST_CASE("a matching is found whenever there is one, and none is cheaper") {
  core::test::check_seeded(200, [](std::mt19937& random) {
    const int nodes = 2 + 2 * static_cast<int>(random() % 5);
    std::vector<Edge> edges;
    for (int one = 0; one < nodes; ++one) {
      for (int other = one + 1; other < nodes; ++other) {
        const auto cost = std::int64_t{1} << (random() % 50);
        if (random() % 2 == 0) edges.push_back({one, other, cost});
      }
    }
    const auto partners = cheapest_matching(nodes, edges);
    const auto least = least_cost((1U << nodes) - 1, edges);
    RC_ASSERT(partners.has_value() == least.has_value());
    if (!partners) return;
    std::erase_if(edges, [&](const Edge& edge) { return (*partners)[edge.one] != edge.other; });
    RC_ASSERT(least_cost((1U << nodes) - 1, edges) == least);
  });
}

}  // namespace
}  // namespace taflhall::core::pairing::test
