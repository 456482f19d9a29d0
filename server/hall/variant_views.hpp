#pragma once

#include "core/rules/rules.hpp"
#include "protocol/messages.hpp"
#include "server/hall/refusal.hpp"

/// How the rules are shown to clients, which hold none of their own.
namespace taflhall::hall {

protocol::Variant variant_view(const core::Rules& rules);
protocol::Rules rules_view(const core::Rules& rules);
const std::vector<protocol::Variant>& preset_views();

Refusable<core::SharedRules> find_variant(std::string_view id_or_rules_string);

}  // namespace taflhall::hall
