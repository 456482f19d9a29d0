#pragma once

#include <functional>

#include "core/records/replay.hpp"

namespace taflhall::record_file {

/// Gives each game or fault in a file of any length and encoding. "-" is standard input, and
/// `variant` may be null. Throws a runtime_error if the file cannot be read, or has no game.
void read_file(const std::string& path, const core::SharedRules& variant,
               const std::function<void(const core::records::Replayed&)>& on_game);

}  // namespace taflhall::record_file
