#pragma once

#include <span>

#include "server/store/ratings.hpp"

/// Mark Glickman's Glicko-2.
namespace taflhall::hall::glicko {

using store::Rating;

inline constexpr double provisional_deviation = 110;

struct Encounter {
  Rating opponent;
  double score;  // 1, 0.5 or 0
};

/// The rating after one period, which has at least one game.
Rating rate(const Rating& player, std::span<const Encounter> period);

}  // namespace taflhall::hall::glicko
