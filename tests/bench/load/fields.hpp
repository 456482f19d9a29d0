#pragma once

#include <charconv>
#include <string_view>

#include "tests/bench/load/failure.hpp"

/// Picks a field out of compact JSON, far more cheaply than parsing it would.
namespace taflhall::bench {

inline std::string_view after(std::string_view message, std::string_view key) {
  const auto at = message.find(key);
  if (at == std::string_view::npos) fail("no {} in {}", key, message);
  return message.substr(at + key.size());
}

/// `key` has its quotes and colon, and the value has no escapes.
inline std::string_view text_field(std::string_view message, std::string_view key) {
  const auto rest = after(message, key).substr(1);
  return rest.substr(0, rest.find('"'));
}

inline int number_field(std::string_view message, std::string_view key) {
  const auto rest = after(message, key);
  int number = -1;
  std::from_chars(rest.data(), rest.data() + rest.size(), number);
  return number;
}

inline std::string_view type_of(std::string_view message) {
  return text_field(message, R"("type":)");
}

}  // namespace taflhall::bench
