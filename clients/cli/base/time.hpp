#pragma once

#include <chrono>

namespace taflhall::cli {

using Instant = std::chrono::steady_clock::time_point;

inline constexpr Instant never = Instant::max();

inline Instant now() { return std::chrono::steady_clock::now(); }

}  // namespace taflhall::cli
