#pragma once

#include "clients/cli/view/game.hpp"

namespace taflhall::cli {

/// A sentence for each offer that is new since `before`, or has been answered or has lapsed.
std::vector<std::string> narrate_offers(const Game& game, const protocol::State& before);

}  // namespace taflhall::cli
