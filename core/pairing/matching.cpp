#include "core/pairing/matching.hpp"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace taflhall::core::pairing {

std::optional<std::vector<int>> cheapest_matching(int nodes, const std::vector<Edge>& edges) {
  using Graph = lemon::SmartGraph;
  using Weights = Graph::EdgeMap<std::int64_t>;

  Graph graph;
  for (int node = 0; node < nodes; ++node) graph.addNode();
  Weights weights(graph);
  for (const Edge& edge : edges) {
    const auto added = graph.addEdge(Graph::nodeFromId(edge.one), Graph::nodeFromId(edge.other));
    weights[added] = -edge.cost;
  }

  lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(graph, weights);
  if (!matching.run()) return std::nullopt;
  std::vector<int> partners(nodes);
  for (int node = 0; node < nodes; ++node) {
    partners[node] = Graph::id(matching.mate(Graph::nodeFromId(node)));
  }
  return partners;
}

}  // namespace taflhall::core::pairing
