#pragma once

#include <cstdint>

namespace taflhall::core::endings {

enum class Result : std::uint8_t { loss, draw, win };

/// What perfect play gives the side to move. The winner hurries, and the loser delays.
struct Verdict {
  Result result = Result::draw;
  int plies = 0;  // to the end of the game; 0 in a draw

  bool operator==(const Verdict&) const = default;
};

}  // namespace taflhall::core::endings
