#pragma once

#include <cmath>
#include <cstdlib>
#include <optional>

/// A score is about 100 for a soldier on a large board, or near `win` for a forced result.
namespace taflhall::core::search {

inline constexpr int max_ply = 96;
inline constexpr int win = 30'000;  // less one for each ply that it takes
inline constexpr int slowest_win = win - 2 * max_ply;
inline constexpr int best_guess = 20'000;  // the most that an evaluation may say

/// The score that multiplies the odds by e.
inline constexpr double score_scale = 300;

inline bool is_forced(int score) { return std::abs(score) >= slowest_win; }

inline std::optional<int> plies_to_end(int score) {
  return is_forced(score) ? std::optional(win - std::abs(score)) : std::nullopt;
}

/// From 0, lost, to 1, won.
inline double chances_of(double score) { return 1 / (1 + std::exp(-score / score_scale)); }

}  // namespace taflhall::core::search
