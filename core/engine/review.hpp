#pragma once

#include "core/engine/search.hpp"

namespace taflhall::core::search {

/// Goes through a game one position at a time, and finds the moves that changed its course.
class Review {
 public:
  /// What a move must cost its side, in chances.
  static constexpr double mistake = 0.15;
  static constexpr double blunder = 0.3;

  struct TurningPoint {
    int ply = 0;
    Move better;
    double cost = 0;
  };

  /// Shares about `positions` among the game's moves.
  Review(Game game, std::uint64_t positions);

  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] bool is_done() const { return std::ssize(scores_) > game_.ply(); }
  /// For side one, from the start.
  [[nodiscard]] std::span<const int> scores() const { return scores_; }
  [[nodiscard]] std::span<const TurningPoint> turning_points() const { return turning_points_; }

  void assess_next(Searcher& searcher);

 private:
  void explain_slow_loss();

  Game game_;
  Game so_far_;
  Skill skill_;
  Move last_best_;
  std::vector<int> scores_;
  std::vector<TurningPoint> turning_points_;
  PerSide<TurningPoint> costliest_;
};

}  // namespace taflhall::core::search
