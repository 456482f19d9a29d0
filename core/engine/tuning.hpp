#pragma once

/// How boldly to prune when a network judges positions and orders moves. Scores are as in
/// score.hpp.
namespace taflhall::core::search::tuning {

inline constexpr int history_weight = 8;  // in sixteenths, against the network's rating
inline constexpr int history_bonus = 150;
inline constexpr int window = 40;  // each side of the last depth's score

inline constexpr int safe_lead = 80;        // a ply
inline constexpr int hopeless_lag = 100;    // a ply
inline constexpr int late_moves = 4;        // that are always tried
inline constexpr int late_moves_more = 12;  // in quarters, by the square of the depth

// Reductions are in sixteenths of a ply.
inline constexpr int least_reduction = 8;
inline constexpr int reduction_growth = 35;  // by the logarithms of the depth and the move's number
inline constexpr int principal_relief = 16;
inline constexpr int root_relief = 16;

}  // namespace taflhall::core::search::tuning
