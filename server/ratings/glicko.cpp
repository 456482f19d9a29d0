#include "server/ratings/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

// The names of quantities are those of the paper.
namespace taflhall::server::glicko {
namespace {

constexpr Rating unrated;
constexpr double scale = 173.7178;
constexpr double tau = 0.5;
constexpr double tolerance = 1e-6;

double square(double x) { return x * x; }

/// Step 5: the root of f, by the Illinois method.
double next_volatility(double sigma, double phi, double v, double delta) {
  const double start = std::log(square(sigma));
  const double surplus = square(delta) - square(phi) - v;
  const auto f = [&](double x) {
    return std::exp(x) * (surplus - std::exp(x)) / (2 * square(square(phi) + v + std::exp(x))) -
           (x - start) / square(tau);
  };
  double a = start;
  double b = surplus > 0 ? std::log(surplus) : start - tau;
  while (surplus <= 0 && f(b) < 0) b -= tau;
  double f_a = f(a);
  double f_b = f(b);
  while (std::abs(b - a) > tolerance) {
    const double c = a + (a - b) * f_a / (f_b - f_a);
    const double f_c = f(c);
    if (f_c * f_b <= 0) {
      a = b;
      f_a = f_b;
    } else {
      f_a /= 2;
    }
    b = c;
    f_b = f_c;
  }
  return std::exp(a / 2);
}

}  // namespace

Rating after_idling(Rating rating, std::chrono::milliseconds idle) {
  const auto periods = static_cast<double>(idle / idle_period);
  if (periods <= 0) return rating;
  const double variance = square(rating.deviation) + periods * square(scale * rating.volatility);
  rating.deviation = std::min(std::sqrt(variance), unrated.deviation);
  return rating;
}

Rating rate(const Rating& player, std::span<const Encounter> period) {
  double information = 0;
  double surprise = 0;
  for (const auto& [opponent, score] : period) {
    const double g = 1 / std::sqrt(1 + 3 * square(opponent.deviation / scale / std::numbers::pi));
    const double expected = 1 / (1 + std::exp(-g * (player.value - opponent.value) / scale));
    information += square(g) * expected * (1 - expected);
    surprise += g * (score - expected);
  }
  const double v = 1 / information;
  const double phi = player.deviation / scale;
  const double sigma = next_volatility(player.volatility, phi, v, v * surprise);
  const double next_phi = 1 / std::sqrt(1 / (square(phi) + square(sigma)) + information);
  return {player.value + scale * square(next_phi) * surprise,
          std::min(scale * next_phi, unrated.deviation), sigma};
}

}  // namespace taflhall::server::glicko
