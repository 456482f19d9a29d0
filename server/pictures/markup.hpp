#pragma once

#include <string>
#include <string_view>

namespace taflhall::server {

/// Text for HTML or XML, in an element or between double quotes.
std::string escape_markup(std::string_view text);

}  // namespace taflhall::server
