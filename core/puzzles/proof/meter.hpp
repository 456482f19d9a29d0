#pragma once

#include <exception>

#include "core/puzzles/budget.hpp"

namespace taflhall::core::puzzles {

/// Abandons a search, so that half a proof can never pass for a whole one.
struct BudgetSpent : std::exception {};

/// Counts work against a budget, which must outlive it.
class Meter {
 public:
  explicit Meter(const Budget& budget) : budget_(budget) {}

  /// Throws BudgetSpent.
  void spend(std::uint64_t positions) {
    spent_ += positions;
    if (spent_ < next_check_) return;
    if (spent_ >= budget_.positions || is_told_to_stop()) throw BudgetSpent();
    next_check_ = spent_ + positions_a_check;
  }

  [[nodiscard]] bool is_told_to_stop() const {
    return budget_.should_stop && budget_.should_stop();
  }

 private:
  static constexpr std::uint64_t positions_a_check = 4096;

  const Budget& budget_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_check_ = 0;
};

}  // namespace taflhall::core::puzzles
