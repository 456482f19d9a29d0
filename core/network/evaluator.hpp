#pragma once

#include "core/board/move.hpp"
#include "core/network/network.hpp"

namespace taflhall::core::network {

/// How likely each move is to be the best, as a logarithm in which `weight_unit` is 1.
class MoveRatings {
 public:
  [[nodiscard]] int of(Move move) const {
    if (move.is_placement()) return to_[0][cell_of(move.to)];
    return from_[cell_of(move.from)] + to_[move.from == king_ ? 1 : 0][cell_of(move.to)];
  }

 private:
  friend class Evaluator;

  Square king_;
  std::array<int, cell_count> from_;
  std::array<std::array<int, cell_count>, 2> to_;  // for a soldier, and for the king
};

/// `portable` is whatever the build may assume: SSE2 on x86-64, and NEON on arm64. Each gives the
/// same numbers, since it is the same integer code.
enum class Instructions { portable, avx2 };

Instructions best_instructions();

/// Runs a network. It keeps the hidden layer of the last position, and changes only what differs in
/// the next, which in a search is little. One for each thread.
class Evaluator {
 public:
  Evaluator(const Network& network, const Profile& profile,
            Instructions instructions = best_instructions());

  /// The logarithm of the odds of the side to move, in which `weight_unit` is 1.
  int evaluate(const Position& position);
  void rate_moves(const Position& position, MoveRatings& ratings);

 private:
  using Row = Network::Row;

  int evaluate_here(const Position& position);
  void rate_here(const Position& position, MoveRatings& ratings);
  int evaluate_with_avx2(const Position& position);
  void rate_with_avx2(const Position& position, MoveRatings& ratings);
  Row activate(const Survey& survey);

  const Network& network_;
  Ground ground_;
  Instructions instructions_;
  Roles roles_{};
  Measures measures_{};
  alignas(64) Row sums_;           // of all but the inputs below
  alignas(64) Row offset_sums_{};  // which all change when the king moves
};

}  // namespace taflhall::core::network
