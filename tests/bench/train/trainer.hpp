#pragma once

#include <random>

#include "core/network/network.hpp"
#include "tests/bench/train/samples.hpp"

namespace taflhall::bench {

/// Each is a mean over samples.
struct Losses {
  double value = 0;  // the cross-entropy of the chances, less the least that it could be
  double move = 0;   // the cross-entropy of the best move
  double hits = 0;   // the share in which it is rated first
};

/// Fits a network's weights, in floating point, by Adam.
class Trainer {
 public:
  /// With no network to go on from, it starts at random.
  Trainer(core::SharedRules rules, const core::network::Network* start, std::mt19937_64& random);

  /// Learns from `count` samples, each drawn at random and seen in a random symmetry. The rate
  /// falls from `rate` to nothing meanwhile.
  void learn(std::span<const Sample> samples, std::size_t count, double rate);
  Losses test(std::span<const Sample> samples);
  [[nodiscard]] std::unique_ptr<core::network::Network> network() const;

 private:
  using Floats = core::network::Weights<float>;
  using Row = Floats::Row;

  /// Adds to the gradient, and to `losses`.
  void study(const Sample& sample, Losses& losses);
  void study_moves(const Lesson& lesson, const core::network::Survey& survey,
                   const Row& activations, Row& slopes, Losses& losses);
  void step(double rate);

  core::SharedRules rules_;
  core::network::Ground ground_;
  core::network::Measures usual_measures_;  // taken from each, which centres the inputs
  std::mt19937_64& random_;
  std::unique_ptr<Floats> weights_ = std::make_unique<Floats>();
  std::unique_ptr<Floats> gradient_ = std::make_unique<Floats>();
  std::unique_ptr<Floats> momentum_ = std::make_unique<Floats>();
  std::unique_ptr<Floats> spread_ = std::make_unique<Floats>();
  int steps_ = 0;
};

}  // namespace taflhall::bench
