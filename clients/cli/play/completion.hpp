#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace taflhall::cli {

/// The lines that `typed` could be the start of. While several pieces fit it offers their
/// squares, as "d1-", rather than a hundred moves.
std::vector<std::string> completions(std::string_view typed, std::vector<std::string> legal);

}  // namespace taflhall::cli
