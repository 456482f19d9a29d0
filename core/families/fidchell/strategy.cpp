#include <algorithm>

#include "core/board/sight.hpp"
#include "core/families/fidchell/fidchell.hpp"

namespace taflhall::core::fidchell {
namespace {

/// Each is gold's count less silver's.
namespace feature {
enum : std::size_t {
  pieces,
  share,    // of all the pieces left, in sixteenths: a lead counts for more as they dwindle
  reach,    // squares that the side could move to
  strikes,  // those of them on which it would capture

  to_move,
};
}  // namespace feature

// In the order of `feature`, as tests/bench/tune.cpp prints them.
constexpr Features fidchell_weights{150, 30, 2, 20, 10};

PerSide<PaddedRanks> padded_pieces(const Board& board) {
  return {{PaddedRanks(board.pieces(gold)), PaddedRanks(board.pieces(silver))}};
}

class FidchellStrategy final : public Strategy {
 public:
  explicit FidchellStrategy(const Fidchell& rules) : rules_(rules) { weights = fidchell_weights; }

  [[nodiscard]] Features measure(const Position& position) const override {
    const Board& board = position.board;
    const int last = board.size() - 1;
    const auto pieces = padded_pieces(board);
    const auto reach = reach_of_sides(board);
    const bool is_placing = position.hand[silver] > 0;
    Features features{};
    int total = 0;
    for (const Side side : both_sides) {
      const int sign = side == gold ? 1 : -1;
      int left = position.hand[side];
      for (int rank = 0; rank <= last; ++rank) {
        const Line own = pieces[side](rank);
        const Line open = is_placing ? (bit(last + 1) - 1) & ~(own | pieces[opponent(side)](rank))
                                     : reach[side].rank(rank);
        left += count_bits(own);
        features[feature::reach] += sign * count_bits(reach[side].rank(rank));
        features[feature::strikes] +=
            sign * count_bits(open & striking_squares(rank, pieces[opponent(side)], pieces[side]));
      }
      features[feature::pieces] += sign * left;
      total += left;
    }
    features[feature::share] = 16 * features[feature::pieces] / total;
    features[feature::to_move] = position.turn == gold ? 1 : -1;
    return features;
  }

  /// A lead fades as the draw for want of a capture comes nearer.
  [[nodiscard]] int evaluate(const Position& position) const override {
    return Strategy::evaluate(position) * (256 - std::min<int>(position.quiet_moves, 128)) / 256;
  }

  void list_forcing(const Position& position, bool /*with_threats*/,
                    MoveList& moves) const override {
    const Board& board = position.board;
    const Side side = position.turn;
    const auto pieces = padded_pieces(board);
    for (int rank = 0; rank < board.size(); ++rank) {
      const Line empty = (bit(board.size()) - 1) & ~(pieces[gold](rank) | pieces[silver](rank));
      for_each_bit(
          striking_squares(rank, pieces[opponent(side)], pieces[side]) & empty, [&](int file) {
            const Square to = square_at(file, rank);
            if (position.hand[side] == 0) {
              for_each_comer(board, side, to, [&](Square from) { moves.push_back({from, to}); });
            } else if (!rules_.is_fatal(position, Move::placement(to))) {
              moves.push_back(Move::placement(to));
            }
          });
    }
  }

  /// Passing would also put the hands out of step with the turn.
  [[nodiscard]] bool has_spare_moves(const Position& position) const override {
    return position.hand[silver] == 0 && position.board.pieces(position.turn).count() > 3;
  }

 private:
  const Fidchell& rules_;
};

}  // namespace

std::unique_ptr<Strategy> Fidchell::strategy() const {
  return std::make_unique<FidchellStrategy>(*this);
}

}  // namespace taflhall::core::fidchell
