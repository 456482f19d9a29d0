#pragma once

#include <deque>

#include "core/endings/numbering.hpp"
#include "core/endings/verdict.hpp"

namespace taflhall::core::endings {

/// The endings of one balance with one side to move, mirror images counted apart.
struct Census {
  std::uint64_t won = 0;  // by the side to move
  std::uint64_t drawn = 0;
  std::uint64_t lost = 0;
  int longest_win = 0;  // in plies
  int longest_loss = 0;

  [[nodiscard]] std::uint64_t total() const { return won + drawn + lost; }
};

/// Fidchell's endings on one board, solved backwards from the end of the game. They take no account
/// of the draw for want of a capture, so a win holds if that is at least as far off as its end.
class Solution {
 public:
  explicit Solution(int size) : size_(size), squares_(all_squares(size)) {}

  /// Also solves each balance that captures can lead to.
  void solve(Balance balance);

  /// For these two, the balance must have been solved.
  [[nodiscard]] Verdict verdict(Ending ending) const;
  [[nodiscard]] Census census(int movers, int waiters) const;

 private:
  /// A verdict in a byte: a win's plies, 0 for a draw, or -1 less a loss's plies.
  using Entry = std::int8_t;

  struct Table {
    Balance balance;
    Numbering numbering;
    std::vector<Entry> entries;
  };

  [[nodiscard]] const Table* find(Balance balance) const;
  [[nodiscard]] Verdict by_captures(Ending ending) const;
  [[nodiscard]] Verdict if_lost(const Table& table, Ending ending, int known_plies) const;
  void work_back(Table& table) const;

  int size_;
  Men squares_;
  std::deque<Table> tables_;
};

}  // namespace taflhall::core::endings
