#include "core/engine/review.hpp"

#include <algorithm>
#include <numeric>

namespace taflhall::core::search {

Standing standing_of(const Game& game, std::span<const Move> line, int score) {
  Position position = game.position();
  Standing standing{position.turn == Side::one ? score : -score};
  const auto plies = plies_to_end(score);
  if (!plies) return standing;

  const Side winner = standing.score > 0 ? Side::one : Side::two;
  int moves = 0;
  for (int ply = 0; ply < *plies && ply < std::ssize(line); ++ply) {
    if (position.turn == winner && (ply == 0 || !position.is_mid_turn())) ++moves;
    if (game.rules().play(position, line[ply]).outcome) {
      standing.moves_to_win = std::max(moves, 1);
      return standing;
    }
  }
  // Where the line stops short, the sides are taken to alternate.
  const int unseen = std::max(*plies - static_cast<int>(line.size()), 0);
  standing.moves_to_win = std::max(moves + (unseen + (position.turn == winner ? 1 : 0)) / 2, 1);
  return standing;
}

Review::Review(Game game, std::uint64_t positions) : game_(std::move(game)), so_far_(game_) {
  constexpr std::uint64_t most_for_one = 200'000;
  so_far_.take_back_to(0);
  skill_.positions = std::min(positions / (game_.ply() + 1), most_for_one);
}

std::optional<double> Review::accuracy(Side side) const {
  const std::vector<double>& marks = marks_[side];
  if (marks.empty()) return std::nullopt;
  return std::reduce(marks.begin(), marks.end()) / static_cast<double>(marks.size());
}

void Review::assess_next(Searcher& searcher) {
  const int ply = so_far_.ply();
  const bool is_last = ply == game_.ply();
  if (!is_last || !game_.outcome()) so_far_.overlook_repetition();

  const Move better = last_best_;
  if (const auto& outcome = so_far_.outcome()) {
    standings_.push_back(outcome->winner ? Standing{outcome->winner == Side::one ? win : -win, 0}
                                         : Standing{});
  } else {
    const Finding finding = searcher.search(so_far_, skill_);
    standings_.push_back(standing_of(so_far_, finding.line, finding.score));
    last_best_ = finding.line.front();
  }
  if (!is_last) so_far_.play(game_.history()[ply].move);
  if (ply > 0) weigh_move(ply - 1, better);
  if (is_last) explain_slow_loss();
}

void Review::weigh_move(int ply, Move better) {
  const Ply& played = game_.history()[ply];
  const auto chances_at = [&](int at) {
    return chances_of(played.side == Side::one ? standings_[at].score : -standings_[at].score);
  };
  const double cost =
      played.move == better ? 0 : std::max(chances_at(ply) - chances_at(ply + 1), 0.0);
  // In a lost game every move would count as perfect.
  constexpr double all_but_lost = 0.05;
  if (chances_at(ply) >= all_but_lost) marks_[played.side].push_back(std::exp2(-cost / mistake));

  const TurningPoint point{ply, better, cost};
  if (cost >= mistake) turning_points_.push_back(point);
  if (cost > costliest_[played.side].cost) costliest_[played.side] = point;
}

/// A game that slid away a little at a time should still leave the loser something to look at.
void Review::explain_slow_loss() {
  const int score = standings_.back().score;
  if (std::abs(chances_of(score) - 0.5) < blunder) return;
  const TurningPoint& point = costliest_[score > 0 ? Side::two : Side::one];
  constexpr double worth_a_word = 0.02;
  if (point.cost >= worth_a_word && point.cost < mistake)
    turning_points_.insert(
        std::ranges::upper_bound(turning_points_, point.ply, {}, &TurningPoint::ply), point);
}

}  // namespace taflhall::core::search
