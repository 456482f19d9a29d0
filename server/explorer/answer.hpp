#pragma once

#include "core/rules/game.hpp"
#include "protocol/messages.hpp"
#include "server/store/sql.hpp"

namespace taflhall::server::explorer {

inline constexpr std::size_t samples_shown = 6;

/// What the shelves together say of the game's present position, with moves as its board has them.
/// It reads a row for each move that was played there, and one for each sample.
protocol::ExploredPosition answer(store::Sql& sql, const core::Game& game,
                                  const std::vector<std::string>& shelves);

}  // namespace taflhall::server::explorer
