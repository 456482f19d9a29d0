#pragma once

#include "core/board/profile.hpp"
#include "core/notation/fault.hpp"
#include "protocol/messages.hpp"

/// Between core's positions and their form in messages.
namespace taflhall::hall {

/// Reads the text. Whether a game can start from the position is for the rules to say.
core::Checked<core::Position> parse_setup(const protocol::Setup& setup,
                                          const core::Profile& profile);

protocol::Setup to_setup(const core::Position& position, const core::Profile& profile);

std::string side_name(core::Side side, const core::Profile& profile);

/// "attackers or defenders"
std::string side_choices(const core::Profile& profile);

}  // namespace taflhall::hall
