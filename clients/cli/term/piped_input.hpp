#pragma once

#include <optional>
#include <string>

#include "clients/cli/term/input.hpp"

namespace taflhall::cli {

/// The next line of a pipe or file on standard input, or nullopt at its end. It reads no further
/// than that line, so whatever follows waits in the pipe and not in memory.
std::optional<std::string> read_piped_line(const Meanwhile& meanwhile);

}  // namespace taflhall::cli
