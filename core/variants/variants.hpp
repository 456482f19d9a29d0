#pragma once

#include <span>

#include "core/rules/rules.hpp"

namespace taflhall::core {

/// The id of any variant that is not a preset.
inline constexpr std::string_view custom_id = "custom";

/// The variants on offer, in the order in which to list them.
std::span<const SharedRules> presets();

/// A record that names no rules is taken for a rare variant only if it fits no other. Magpie's
/// opening moves, for one, are all legal in Brandubh.
bool is_rare(const SharedRules& preset);

/// Null if there is no such preset.
SharedRules find_preset(std::string_view id);

/// A preset by its id, or the rules of a rules string, which is told from an id by its colons.
Checked<SharedRules> find_variant(std::string_view id_or_rules_string);

/// The preset that differs from `rules` in name alone, or else `rules`.
SharedRules as_preset(const SharedRules& rules);

/// The rules that `rules_string` spells out, under the name `id`, whatever that preset is today.
Checked<SharedRules> parse_rules(std::string_view id, std::string_view rules_string);

}  // namespace taflhall::core
