#pragma once

#include <chrono>
#include <optional>

namespace taflhall::engine {

inline constexpr int max_threads = 256;
inline constexpr int max_hash_megabytes = 65'536;
inline constexpr int max_move_ms = 3'600'000;

struct Settings {
  std::optional<int> level;  // 0 plays at random; none plays as well as time allows
  std::optional<std::chrono::milliseconds> move_time;
  int threads = 1;
  int hash_megabytes = 32;
  bool is_uci = false;  // from the start, whatever the first command
};

}  // namespace taflhall::engine
