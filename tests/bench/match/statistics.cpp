#include "tests/bench/match/statistics.hpp"

#include <algorithm>
#include <cmath>

namespace taflhall::bench {
namespace {

constexpr double z_95 = 1.959964;
constexpr double error_rate = 0.05;

/// With imagined scores at both ends, so that a few equal results do not pass for certainty.
Sample padded(Sample sample, double at_each_end) {
  sample.add(0, at_each_end);
  sample.add(1, at_each_end);
  return sample;
}

}  // namespace

void Sample::add(double score, double weight) {
  size_ += weight;
  sum_ += weight * score;
  squares_ += weight * score * score;
}

double Sample::mean() const { return size_ == 0 ? 0 : sum_ / size_; }

double Sample::variance() const { return size_ == 0 ? 0 : squares_ / size_ - mean() * mean(); }

Interval interval_of(const Sample& sample) {
  const Sample wide = padded(sample, z_95 * z_95 / 2);
  const double margin = z_95 * std::sqrt(wide.variance() / wide.size());
  return {std::max(0.0, wide.mean() - margin), std::min(1.0, wide.mean() + margin)};
}

double expected_score(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

double SequentialTest::bound() { return std::log((1 - error_rate) / error_rate); }

double SequentialTest::log_likelihood_ratio(const Sample& sample) const {
  const double score0 = expected_score(elo0);
  const double score1 = expected_score(elo1);
  return sample.size() * (score1 - score0) * (2 * sample.mean() - score0 - score1) /
         (2 * padded(sample, 1).variance());
}

SequentialTest::Decision SequentialTest::decide(const Sample& sample) const {
  const double ratio = log_likelihood_ratio(sample);
  if (std::abs(ratio) < bound()) return Decision::go_on;
  return ratio > 0 ? Decision::passed : Decision::failed;
}

}  // namespace taflhall::bench
