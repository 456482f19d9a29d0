#pragma once

#include <span>

#include "clients/engine/speaker.hpp"
#include "core/rules/game.hpp"

/// Moves and positions as TaflZero writes them.
namespace taflhall::engine {

/// "d1d3 f4f3"
std::string uci_text(std::span<const core::Move> moves);

/// The game that a `position` command describes.
core::Game read_uci_position(const Command& command, const core::SharedRules& rules);

}  // namespace taflhall::engine
