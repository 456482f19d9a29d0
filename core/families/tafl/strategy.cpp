#include "core/board/sight.hpp"
#include "core/families/tafl/features.hpp"

namespace taflhall::core::tafl {
namespace {

// In the order of `feature`, as tests/bench/tune.cpp prints them.
constexpr Features strong_king_weights{53, -81, -9,  -21, 18, 0, -17, 26, 11, -20,
                                       -6, -46, -13, -4,  10, 1, 15,  71, 37};
constexpr Features weak_king_weights{282, -312, -9,   -51, 32, 24,  -16, 23, 53, -3,
                                     -13, 78,   -107, 38,  56, -70, 23,  2,  70};
constexpr Features edge_goal_weights{110, -105, 6,   -11, 9,   4,   -18, -26, 16, -18,
                                     -13, -38,  -97, 36,  -24, -40, 0,   18,  37};

Features weights_for(const Options& options) {
  if (options.goal == Goal::edge) return edge_goal_weights;
  const bool is_strong = options.king_strength == KingStrength::everywhere ||
                         options.king_strength == KingStrength::everywhere_but_edge;
  return is_strong ? strong_king_weights : weak_king_weights;
}

class TaflStrategy : public Strategy {
 public:
  explicit TaflStrategy(const Tafl& rules) : rules_(rules), surveyor_(rules) {
    for (const Side side : both_sides) {
      for (const Zone* zone : rules.options().zones()) {
        if (zone->hostile_when_empty.contains(soldier_of(side)))
          zone->squares.for_each([&](Square square) { hostile_to_[side].insert(square); });
        if (zone->hostile_when_held.contains(soldier_of(side)))
          zone->squares.for_each([&](Square square) { hostile_when_held_[side].insert(square); });
      }
    }
    weights = weights_for(rules.options());
    // The start counts as even.
    const Features start = surveyor_.measure(rules.profile().start);
    offset = -std::inner_product(start.begin(), start.end(), weights.begin(), 0);
  }

  [[nodiscard]] Features measure(const Position& position) const override {
    return surveyor_.measure(position);
  }

  [[nodiscard]] Alarm alarm(const Position& position) const override {
    if (surveyor_.escapes(position.board, position.board.king()).empty()) return Alarm::none;
    return position.turn == defenders ? Alarm::can_win : Alarm::must_answer;
  }

  void list_answers(const Position& position, MoveList& moves) const override {
    const Board& board = position.board;
    const Square at = board.king();
    list_king_captures(board, moves);
    const Reach escapes = surveyor_.escapes(board, at);
    // A block must stand on the way to every goal, and so on the way to any one of them.
    Square goal;
    escapes.for_each(at, [&](Square to) { goal = to; });
    const Direction step = direction_of({at, goal});
    for (Square block = at + step; block != goal + step; block = block + step)
      list_moves_to(board, attackers, block, moves);
  }

  void list_forcing(const Position& position, bool with_threats, MoveList& moves) const override {
    const Board& board = position.board;
    if (position.turn == attackers) {
      list_king_captures(board, moves);
    } else if (with_threats) {
      rules_.reach(board, defenders, board.king()).for_each(board.king(), [&](Square to) {
        if (!surveyor_.escapes(board, to).empty()) moves.push_back({board.king(), to});
      });
    }
    list_soldier_captures(board, position.turn, moves);
  }

  [[nodiscard]] bool has_spare_moves(const Position& position) const override {
    return position.board.pieces(position.turn).count() > 3;
  }

 protected:
  [[nodiscard]] const Tafl& rules() const { return rules_; }

 private:
  void list_moves_to(const Board& board, Side side, Square to, MoveList& moves) const {
    for_each_comer(board, side, to, [&](Square from) {
      if (rules_.reach(board, side, from).includes(from, to)) moves.push_back({from, to});
    });
  }

  void list_king_captures(const Board& board, MoveList& moves) const {
    for (const Direction step : directions) {
      if (!board.holds(defenders, board.king() - step) && surveyor_.would_take_king(board, step))
        list_moves_to(board, attackers, board.king() + step, moves);
    }
  }

  void list_soldier_captures(const Board& board, Side side, MoveList& moves) const {
    PaddedRanks victims(board.pieces(opponent(side)));
    PaddedRanks anvils(board.pieces(side));
    for (int rank = 0; rank < board.size(); ++rank)
      anvils[rank] |= (hostile_to_[opponent(side)].rank(rank) & ~victims(rank)) |
                      (hostile_when_held_[opponent(side)].rank(rank) & victims(rank));
    victims[board.king().rank] &= ~bit(board.king().file);
    for (int rank = 0; rank < board.size(); ++rank) {
      const Line occupied = board.pieces(attackers).rank(rank) | board.pieces(defenders).rank(rank);
      for_each_bit(striking_squares(rank, victims, anvils) & ~occupied & (bit(board.size()) - 1),
                   [&](int file) { list_moves_to(board, side, square_at(file, rank), moves); });
    }
  }

  PerSide<SquareSet> hostile_to_;
  PerSide<SquareSet> hostile_when_held_;
  const Tafl& rules_;
  Surveyor surveyor_;
};

/// For jumps, officers and turns of several steps, where the shortcuts above would miss moves.
class BerserkStrategy final : public TaflStrategy {
 public:
  using TaflStrategy::TaflStrategy;

  [[nodiscard]] Alarm alarm(const Position& position) const override {
    const Alarm usual = TaflStrategy::alarm(position);
    if (!position.is_mid_turn()) return usual;
    // Every step is an answer, so that the search never stands still within a turn.
    return usual == Alarm::can_win && position.runner == position.board.king() ? Alarm::can_win
                                                                               : Alarm::must_answer;
  }

  void list_answers(const Position& position, MoveList& moves) const override {
    MoveList legal;
    rules().list_moves(position, legal);
    for (const Move move : legal) {
      Position next = position;
      if (position.is_mid_turn() || rules().play(next, move).outcome || next.is_mid_turn() ||
          TaflStrategy::alarm(next) == Alarm::none)
        moves.push_back(move);
    }
  }

  void list_forcing(const Position& position, bool with_threats, MoveList& moves) const override {
    TaflStrategy::list_forcing(position, with_threats, moves);
    const Board& board = position.board;
    board.pieces(position.turn).for_each([&](Square from) {
      if (board.kind_at(from) == Kind::soldier) return;
      rules().reach(board, position.turn, from).for_each(from, [&](Square to) {
        const Move move{from, to};
        if (!Rules::is_jump(position, move) && !are_neighbours(to, board.king())) return;
        Position next = position;
        const Effect effect = rules().play(next, move);
        if ((effect.outcome || !effect.captures.empty()) && std::ranges::count(moves, move) == 0)
          moves.push_back(move);
      });
    });
  }
};

}  // namespace

std::unique_ptr<Strategy> Tafl::strategy() const {
  if (has_berserk_features_) return std::make_unique<BerserkStrategy>(*this);
  return std::make_unique<TaflStrategy>(*this);
}

}  // namespace taflhall::core::tafl
