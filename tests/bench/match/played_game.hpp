#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/board/move.hpp"
#include "core/board/piece.hpp"

namespace taflhall::bench {

/// For the first engine. It is `gifted` a game that the other loses on time or by an illegal move.
enum class Result : std::uint8_t { lost, drawn, won, gifted };

inline constexpr std::array<std::string_view, 4> result_names{"lost", "drawn", "won", "gifted"};

constexpr std::string_view to_text(Result result) {
  return result_names[static_cast<std::size_t>(result)];
}

/// Which game of a match it is.
struct Fixture {
  std::string variant;
  int pair = 0;
  core::Side side = core::Side::one;  // the first engine's

  auto operator<=>(const Fixture&) const = default;
};

struct PlayedGame {
  Result result = Result::drawn;
  std::string reason;
  std::vector<core::Move> opening;
  std::vector<core::Move> moves;  // after the opening
};

}  // namespace taflhall::bench
