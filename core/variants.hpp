#pragma once

#include <span>

#include "core/rules.hpp"

namespace taflhall::core {

/// The variants on offer, in the order in which to list them.
std::span<const SharedRules> presets();

/// Null if there is no such preset.
SharedRules find_preset(std::string_view id);

/// The rules that `rules_string` spells out, under the name `id`, whatever that preset is today.
Checked<SharedRules> parse_rules(std::string_view id, std::string_view rules_string);

}  // namespace taflhall::core
