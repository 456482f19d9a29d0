#pragma once

#include "core/notation/fault.hpp"
#include "core/rules/rules.hpp"
#include "server/disk_format/values.hpp"
#include "server/game/refusals.hpp"

/// The rules and the position that a game starts from, to and from text.
namespace taflhall::server {

/// Reads the text. Whether a game can start from the position is for the rules to say.
core::Checked<core::Position> parse_setup(const stored::Setup& setup, const core::Profile& profile);

stored::Setup to_setup(const core::Position& position, const core::Profile& profile);

std::string side_name(core::Side side, const core::Profile& profile);

Refusable<core::SharedRules> find_variant(std::string_view id_or_rules_string);

/// The set-up that a request gives, if a game can start from it, or else the variant's start.
Refusable<core::Position> choose_start(const std::optional<protocol::Setup>& setup,
                                       const core::Rules& rules);

}  // namespace taflhall::server
