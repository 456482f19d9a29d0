#pragma once

#include "core/rules/rules.hpp"
#include "protocol/messages.hpp"

/// How the rules are shown to clients, which hold none of their own.
namespace taflhall::server {

protocol::Variant variant_view(const core::Rules& rules);

const std::vector<protocol::Variant>& preset_views();

}  // namespace taflhall::server
