#pragma once

#include <algorithm>

#include "core/engine/score.hpp"
#include "core/network/evaluator.hpp"
#include "core/rules/rules.hpp"

namespace taflhall::core::search {

/// From what a network's evaluator gives.
constexpr int score_of_odds(int logarithm) {
  return logarithm * static_cast<int>(score_scale) / network::weight_unit;
}

/// One thread's opinion of positions and moves: a network's if there is one, or else the family's.
class Judge {
 public:
  Judge(const Rules& rules, const Strategy& strategy, const network::Network* network)
      : strategy_(strategy), leads_fade_(network != nullptr && rules.profile().family.has_hands) {
    if (network != nullptr) evaluator_.emplace(*network, rules.profile());
  }

  /// For the side to move.
  int evaluate(const Position& position) {
    int score =
        evaluator_ ? score_of_odds(evaluator_->evaluate(position)) : strategy_.evaluate(position);
    // A network is not told how near Fidchell's draw for want of a capture is.
    if (leads_fade_) score = score * (256 - std::min<int>(position.quiet_moves, 128)) / 256;
    return std::clamp(score, -best_guess, best_guess);
  }

  /// Good moves then come so early that the search can pass over most of the rest.
  [[nodiscard]] bool rates_moves() const { return evaluator_.has_value(); }
  void rate_moves(const Position& position, network::MoveRatings& ratings) {
    evaluator_->rate_moves(position, ratings);
  }

 private:
  const Strategy& strategy_;
  bool leads_fade_;
  std::optional<network::Evaluator> evaluator_;
};

}  // namespace taflhall::core::search
