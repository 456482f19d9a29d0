#pragma once

#include <charconv>
#include <limits>

#include "server/operations/refusal.hpp"

namespace taflhall::server {

/// A whole number, and nothing else.
inline std::optional<std::int64_t> parse_number(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

/// For a list that is numbered, and has the newest first. Throws a Refusal.
inline std::int64_t number_before(const std::optional<std::string>& cursor) {
  const auto number = cursor ? parse_number(*cursor) : std::numeric_limits<std::int64_t>::max();
  if (!number) throw Refusal(ErrorCode::bad_request, {"error.bad_before"});
  return *number;
}

}  // namespace taflhall::server
