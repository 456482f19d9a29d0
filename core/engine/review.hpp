#pragma once

#include "core/engine/search.hpp"

namespace taflhall::core::search {

/// How a position stands.
struct Standing {
  int score = 0;  // for side one
  /// The winner's own, if the result is forced. All the steps of a berserk turn are one.
  std::optional<int> moves_to_win;
};

/// From a search's line, and its score for the side to move.
Standing standing_of(const Game& game, std::span<const Move> line, int score);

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
  [[nodiscard]] bool is_done() const { return std::ssize(standings_) > game_.ply(); }
  /// From the start.
  [[nodiscard]] std::span<const Standing> standings() const { return standings_; }
  [[nodiscard]] std::span<const TurningPoint> turning_points() const { return turning_points_; }
  /// From 0 to 1: the mean of its moves' marks, each of which is halved by every `mistake` that the
  /// move cost. None if it has made no move with anything left to lose.
  [[nodiscard]] std::optional<double> accuracy(Side side) const;

  void assess_next(Searcher& searcher);

 private:
  void weigh_move(int ply, Move better);
  void explain_slow_loss();

  Game game_;
  Game so_far_;
  Skill skill_;
  Move last_best_;
  std::vector<Standing> standings_;
  PerSide<std::vector<double>> marks_;
  std::vector<TurningPoint> turning_points_;
  PerSide<TurningPoint> costliest_;
};

}  // namespace taflhall::core::search
