#pragma once

#include <chrono>

#include "core/engine/search.hpp"

namespace taflhall::core::search {

inline constexpr int min_level = 1;
inline constexpr int max_level = 8;

/// A level is a number of positions, so it plays as well on a slow machine as on a fast one, as
/// long as it is done within `time`.
struct Level {
  Skill skill;
  std::chrono::milliseconds time;
};

const Level& level(int number);

/// The most to spend on a move, given the clock.
std::chrono::milliseconds time_for_move(std::chrono::milliseconds left,
                                        std::chrono::milliseconds increment);

}  // namespace taflhall::core::search
