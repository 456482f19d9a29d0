#pragma once

#include <span>

#include "core/network/network.hpp"
#include "core/rules/game.hpp"

namespace taflhall::core::search {

/// What to tell people of the `score` that a search with a shipped `network` gave to `line`.
///
/// A network learns its chances from games in which the attackers are harder put to it than they
/// are among people, and in which one move in forty is random. So the usual start is shown as even,
/// and a lead as a little surer. A draw and a forced win stay as they are.
int shown_score(const Game& game, const network::Network& network, std::span<const Move> line,
                int score);

}  // namespace taflhall::core::search
