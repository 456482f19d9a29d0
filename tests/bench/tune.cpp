// Tunes an evaluation's weights by self-play. Each round plays games with the present weights, fits
// new ones to their results, and keeps those only if they win a match against the present ones.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/variants/variants.hpp"
#include "tests/bench/openings.hpp"

namespace taflhall::bench {
namespace {

using core::Features;
using core::Side;
namespace search = core::search;

// With no oversights, nearly every game of Fidchell is drawn and teaches nothing.
constexpr search::Skill tuning_skill{.positions = 1500, .noise = 25, .oversight = 8};
constexpr int longest_game = 200;  // scored as a draw
constexpr std::size_t feature_count = std::tuple_size_v<Features>;

struct Sample {
  Features features;  // less those of the start
  std::size_t variant;
  double result;  // for side one
};

class Tuner {
 public:
  explicit Tuner(std::vector<core::SharedRules> variants)
      : variants_(std::move(variants)), weights_(variants_.front()->strategy()->weights) {}

  void play_round(int games) {
    samples_.clear();
    for (int n = 0; n < games; ++n) {
      const std::size_t variant = n % variants_.size();
      const std::size_t first = samples_.size();
      const double result =
          play(variant, random_opening(variants_[variant], random_), {weights_, weights_});
      for (std::size_t place = first; place < samples_.size(); ++place)
        samples_[place].result = result;
    }
    const Features fitted = fit();
    double points = 0;
    const int pairs = games / 4;
    for (int n = 0; n < pairs; ++n) {
      const std::size_t variant = n % variants_.size();
      const core::Game opening = random_opening(variants_[variant], random_);
      points += play(variant, opening, {fitted, weights_}) + 1 -
                play(variant, opening, {weights_, fitted});
    }
    const bool is_better = points > pairs;
    fmt::print("{:.1f}% of {} games, {}: {{{}}}\n", 50 * points / pairs, 2 * pairs,
               is_better ? "kept" : "dropped", fmt::join(fitted, ", "));
    std::fflush(stdout);
    if (is_better) weights_ = fitted;
  }

 private:
  /// Gives the result for side one, and adds the game's quiet positions to the samples.
  double play(std::size_t variant, core::Game game, const std::array<Features, 2>& weights) {
    const std::array strategies{game.rules().strategy(), game.rules().strategy()};
    const Features start = strategies[0]->measure(game.profile().start);
    for (const std::size_t side : {0, 1}) {
      strategies[side]->weights = weights[side];
      strategies[side]->offset =
          -std::inner_product(start.begin(), start.end(), weights[side].begin(), 0);
    }
    while (!game.outcome() && game.ply() < longest_game) {
      const core::Strategy& strategy = *strategies[static_cast<std::size_t>(game.position().turn)];
      const auto finding = searcher_.search(game, {strategy}, tuning_skill, {random_()});
      Sample sample{strategy.measure(game.position()), variant};
      for (std::size_t n = 0; n < feature_count; ++n) sample.features[n] -= start[n];
      const bool is_calm =
          strategy.alarm(game.position()) == core::Alarm::none && !search::is_forced(finding.score);
      if (game.play(finding.line.front()).captures.empty() && is_calm) samples_.push_back(sample);
    }
    if (!game.outcome() || !game.outcome()->winner) return 0.5;
    return game.outcome()->winner == Side::one ? 1 : 0;
  }

  /// Logistic regression by Adam, with a bias for each variant, held loosely to the present
  /// weights.
  [[nodiscard]] Features fit() const {
    constexpr int steps = 400;
    constexpr double pull = 2e-8;
    std::vector<double> fitted(weights_.begin(), weights_.end());
    fitted.resize(feature_count + variants_.size());
    std::vector<double> momentum(fitted.size());
    std::vector<double> spread(fitted.size());
    for (int step = 0; step < steps; ++step) {
      std::vector<double> slope(fitted.size());
      for (const Sample& sample : samples_) {
        const double score =
            std::inner_product(sample.features.begin(), sample.features.end(), fitted.begin(),
                               fitted[feature_count + sample.variant]);
        const double error = (search::chances_of(score) - sample.result) / search::score_scale /
                             static_cast<double>(samples_.size());
        for (std::size_t n = 0; n < feature_count; ++n) slope[n] += error * sample.features[n];
        slope[feature_count + sample.variant] += error;
      }
      for (std::size_t n = 0; n < fitted.size(); ++n) {
        if (n < feature_count) slope[n] += pull * (fitted[n] - weights_[n]);
        momentum[n] = 0.9 * momentum[n] + 0.1 * slope[n];
        spread[n] = 0.99 * spread[n] + 0.01 * slope[n] * slope[n];
        fitted[n] -= 4.0 * (steps - step) / steps * momentum[n] / (std::sqrt(spread[n]) + 1e-12);
      }
    }
    // Half way, since one round's games are a small sample.
    Features blended{};
    for (std::size_t n = 0; n < feature_count; ++n)
      blended[n] = static_cast<int>(std::lround((fitted[n] + weights_[n]) / 2));
    return blended;
  }

  std::vector<core::SharedRules> variants_;
  Features weights_;
  std::vector<Sample> samples_;
  search::Searcher searcher_;
  std::mt19937_64 random_{1};
};

}  // namespace
}  // namespace taflhall::bench

int main(int argc, char** argv) try {
  using namespace taflhall;
  if (argc < 4)
    throw std::runtime_error(
        "usage: tune ROUNDS GAMES VARIANT..., with variants that share weights");
  std::vector<core::SharedRules> variants;
  for (const char* name : std::span(argv, argc).subspan(3)) {
    const auto rules = core::find_variant(name);
    if (!rules) throw std::runtime_error(words::english(rules.error().phrase));
    variants.push_back(*rules);
  }
  bench::Tuner tuner(variants);
  for (int round = 0; round < std::stoi(argv[1]); ++round)
    tuner.play_round(std::max(std::stoi(argv[2]), 4));
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "tune: %s\n", failure.what());
  return 1;
}
