#pragma once

#include <cstdint>

namespace taflhall::bench {

/// Scores from 0 to 1, of games or of pairs of games.
class Sample {
 public:
  void add(double score, double weight = 1);

  [[nodiscard]] double size() const { return size_; }
  [[nodiscard]] double mean() const;
  [[nodiscard]] double variance() const;

 private:
  double size_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

struct Interval {
  double low;
  double high;
};

/// Where the true mean lies, with 95% confidence. For wins and losses it is Agresti and Coull's.
Interval interval_of(const Sample& sample);

/// The score that a lead of `elo` earns, on the logistic scale.
double expected_score(double elo);

/// Wald's sequential test of a lead of `elo0` against one of `elo1`, in its normal approximation.
/// Either error has a chance of 5%.
struct SequentialTest {
  enum class Decision : std::uint8_t { go_on, failed, passed };

  /// The ratio at which it passes. It fails at the negative of this.
  static double bound();

  [[nodiscard]] double log_likelihood_ratio(const Sample& sample) const;
  [[nodiscard]] Decision decide(const Sample& sample) const;

  double elo0;
  double elo1;
};

}  // namespace taflhall::bench
