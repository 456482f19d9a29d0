#pragma once

#include "core/families/tafl/options.hpp"
#include "core/notation/rules_string.hpp"
#include "core/rules/rules.hpp"

/// Tafl options as an OpenTafl rules string.
namespace taflhall::core::tafl {

/// Leaves out whatever is at its default.
std::string write_rules(std::string_view name, Options options);

Checked<SharedRules> read_rules(std::string_view id, RulesEntries& entries);

}  // namespace taflhall::core::tafl
