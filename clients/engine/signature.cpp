#include "clients/engine/signature.hpp"

#include <algorithm>
#include <random>

#include "core/engine/search.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::engine {
namespace {

struct Trial {
  std::string_view variant;
  int depth;
};

/// Between them they use every set of weights and every kind of capture.
constexpr auto trials = std::to_array<Trial>({
    {"copenhagen", 5},
    {"hnefatafl", 5},
    {"brandubh", 7},
    {"tablut", 5},
    {"sea-battle", 5},
    {"fidchell", 6},
});

/// The same game whatever the search does, and in whatever order the rules list their moves.
core::Game random_game(std::string_view variant, int plies) {
  std::mt19937 random(plies);
  core::Game game(core::find_preset(variant));
  while (game.ply() < plies) {
    core::MoveList moves = game.legal_moves();
    std::sort(moves.begin(), moves.end());
    const core::Move move = moves[random() % moves.size()];
    if (game.outcome_after(move)) break;
    game.play(move);
  }
  return game;
}

}  // namespace

std::uint64_t search_signature() {
  core::search::Searcher searcher;
  std::uint64_t positions = 0;
  for (const auto& [variant, depth] : trials) {
    for (const int plies : {0, 13, 30})
      positions += searcher.search(random_game(variant, plies), {.depth = depth}).positions;
  }
  return positions;
}

}  // namespace taflhall::engine
