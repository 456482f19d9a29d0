#include "core/engine/review.hpp"

#include <algorithm>

namespace taflhall::core::search {

Review::Review(Game game, std::uint64_t positions) : game_(std::move(game)), so_far_(game_) {
  constexpr std::uint64_t most_for_one = 200'000;
  so_far_.take_back_to(0);
  skill_.positions = std::min(positions / (game_.ply() + 1), most_for_one);
}

void Review::assess_next(Searcher& searcher) {
  const int ply = so_far_.ply();
  const bool is_last = ply == game_.ply();
  if (!is_last || !game_.outcome()) so_far_.overlook_repetition();

  const Move better = last_best_;
  if (const auto& outcome = so_far_.outcome()) {
    scores_.push_back(outcome->winner ? (outcome->winner == Side::one ? win : -win) : 0);
  } else {
    const Finding finding = searcher.search(so_far_, skill_);
    scores_.push_back(so_far_.position().turn == Side::one ? finding.score : -finding.score);
    last_best_ = finding.line.front();
  }
  if (!is_last) so_far_.play(game_.history()[ply].move);
  if (ply == 0) return;

  const Ply& played = game_.history()[ply - 1];
  const double gain = chances_of(scores_[ply]) - chances_of(scores_[ply - 1]);
  const double cost = played.side == Side::one ? -gain : gain;
  const TurningPoint point{ply - 1, better, cost};
  if (played.move != better && cost >= mistake) turning_points_.push_back(point);
  if (played.move != better && cost > costliest_[played.side].cost) costliest_[played.side] = point;
  if (is_last) explain_slow_loss();
}

/// A game that slid away a little at a time should still leave the loser something to look at.
void Review::explain_slow_loss() {
  if (std::abs(chances_of(scores_.back()) - 0.5) < blunder) return;
  const TurningPoint& point = costliest_[scores_.back() > 0 ? Side::two : Side::one];
  constexpr double worth_a_word = 0.02;
  if (point.cost >= worth_a_word && point.cost < mistake)
    turning_points_.insert(
        std::ranges::upper_bound(turning_points_, point.ply, {}, &TurningPoint::ply), point);
}

}  // namespace taflhall::core::search
