#pragma once

#include "core/rules.hpp"
#include "core/rules_string.hpp"
#include "core/tafl/options.hpp"

/// Tafl options as an OpenTafl rules string.
namespace taflhall::core::tafl {

/// Leaves out whatever is at its default.
std::string write_rules(std::string_view name, const Options& options);

Checked<SharedRules> read_rules(std::string_view id, RulesEntries& entries);

}  // namespace taflhall::core::tafl
