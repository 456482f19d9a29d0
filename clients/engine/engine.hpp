#pragma once

#include <chrono>
#include <iosfwd>
#include <optional>

namespace taflhall::engine {

struct Strength {
  std::optional<int> level;  // 0 plays at random; none plays as well as time allows
  std::optional<std::chrono::milliseconds> move_time;
};

/// Speaks the OpenTafl engine protocol until `goodbye` or the end of the input.
void speak_engine_protocol(std::istream& input, const Strength& strength);

}  // namespace taflhall::engine
