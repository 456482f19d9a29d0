#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace taflhall::fuzz {

/// libFuzzer saves the input of a run that aborts.
inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "Broken promise: %s\n", promise);
  std::abort();
}

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Removes the text up to the next "|". Inputs are text so that seeds can be written and read.
inline std::string_view take_field(std::string_view& input) {
  const auto field = input.substr(0, input.find('|'));
  input.remove_prefix(std::min(field.size() + 1, input.size()));
  return field;
}

}  // namespace taflhall::fuzz
