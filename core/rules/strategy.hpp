#pragma once

#include <array>
#include <numeric>

#include "core/board/move.hpp"
#include "core/board/position.hpp"

namespace taflhall::core {

/// Counts of things on the board, or what each is worth to side one. A family names its own.
using Features = std::array<int, 20>;

enum class Alarm {
  none,
  can_win,      // the side to move has a move that ends the game
  must_answer,  // the other side would have one next, or a turn is half played
};

/// What a family of games knows about playing well. The search knows the rest.
class Strategy {
 public:
  virtual ~Strategy() = default;

  [[nodiscard]] virtual Features measure(const Position& position) const = 0;

  /// For the side to move, in a position with nothing forcing left to play.
  [[nodiscard]] virtual int evaluate(const Position& position) const {
    const Features features = measure(position);
    const int score = std::inner_product(features.begin(), features.end(), weights.begin(), offset);
    return position.turn == Side::one ? score : -score;
  }

  /// Need not see every win, but what it says must be so.
  [[nodiscard]] virtual Alarm alarm(const Position& /*position*/) const { return Alarm::none; }
  /// Appends every move that could lift `must_answer`.
  virtual void list_answers(const Position& /*position*/, MoveList& /*moves*/) const {}
  /// Appends the moves that are likely to capture and, if asked, those that raise the alarm.
  virtual void list_forcing(const Position& position, bool with_threats, MoveList& moves) const = 0;
  /// Whether passing, if it were allowed, would surely be worse than the best move.
  [[nodiscard]] virtual bool has_spare_moves(const Position& position) const = 0;

  /// Open to change, for tuning.
  Features weights{};
  int offset = 0;
};

}  // namespace taflhall::core
