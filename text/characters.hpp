#pragma once

#include <cstddef>
#include <string_view>

namespace taflhall::text {

/// As a reader would count them: a letter with its accents is one, and so is any emoji.
std::size_t count_characters(std::string_view text);

}  // namespace taflhall::text
