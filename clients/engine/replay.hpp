#pragma once

#include "core/rules/rules.hpp"

namespace taflhall::engine {

enum class Format { text, json };

/// Prints a line for each game in the file ("-" for standard input), and reports the bad ones on
/// standard error. Returns whether all were good. `variant` may be null.
bool replay_file(const std::string& path, const core::SharedRules& variant, Format format);

}  // namespace taflhall::engine
