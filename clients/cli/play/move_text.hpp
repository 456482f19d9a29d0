#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace taflhall::cli {

/// Lower case, with one dash between two squares however they were set apart: "D1 D3" and "d1d3"
/// give "d1-d3". It also tidies the start of a move, for completion.
std::string tidy_move(std::string_view typed);

/// The move or square as the server writes it, or nullopt if `typed` has the shape of neither.
std::optional<std::string> parse_move(std::string_view typed);

}  // namespace taflhall::cli
