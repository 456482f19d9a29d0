#pragma once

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

/// The rating after one period, which has at least one game.
Rating rate(const Rating& player, std::span<const Encounter> period);

}  // namespace taflhall::server::glicko
