#pragma once

#include <cstdint>
#include <functional>

namespace taflhall::core::puzzles {

/// A bound on work. A proof visits several million positions a second, and each position of the
/// engine's counts as ten.
struct Budget {
  std::uint64_t positions = 0;
  /// Asked every few milliseconds.
  std::function<bool()> should_stop;
};

}  // namespace taflhall::core::puzzles
