#pragma once

#include <chrono>
#include <span>

/// Mark Glickman's Glicko-2.
namespace taflhall::server::glicko {

struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
};

inline constexpr double provisional_deviation = 110;

struct Encounter {
  Rating opponent;
  double score;  // 1, 0.5 or 0
};

inline constexpr std::chrono::weeks idle_period{1};

/// Step 6, once for each whole `idle_period` in that time without a game.
Rating after_idling(Rating rating, std::chrono::milliseconds idle);

/// The rating after one period, which has at least one game.
Rating rate(const Rating& player, std::span<const Encounter> period);

}  // namespace taflhall::server::glicko
