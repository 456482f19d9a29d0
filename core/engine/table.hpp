#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/board/move.hpp"
#include "core/engine/score.hpp"

namespace taflhall::core::search {

enum class Bound : std::uint8_t { upper, lower, exact };

/// The transposition table: what has been found out about positions, by their keys.
class Table {
 public:
  struct Entry {
    std::uint64_t key = 0;
    Move move;
    std::int16_t score = 0;  // a forced result is counted from this position, not from the root
    std::int8_t depth = -1;
    Bound bound = Bound::upper;

    [[nodiscard]] int score_at(int ply) const {
      return is_forced(score) ? score + (score > 0 ? -ply : ply) : score;
    }
  };

  /// Empties it, and makes it `2^bits` entries of 16 bytes.
  void reset(int bits) { entries_.assign(std::size_t{1} << bits, {}); }

  void prefetch(std::uint64_t key) const {
    __builtin_prefetch(&entries_[key & (entries_.size() - 1)]);
  }

  [[nodiscard]] const Entry* find(std::uint64_t key) const {
    const Entry& entry = entries_[key & (entries_.size() - 1)];
    return entry.key == key ? &entry : nullptr;
  }

  void store(std::uint64_t key, Move move, int score, int depth, int ply, Bound bound) {
    Entry& entry = entries_[key & (entries_.size() - 1)];
    if (entry.depth > depth + 3) return;
    if (is_forced(score)) score += score > 0 ? ply : -ply;
    if (move == Move{} && entry.key == key) move = entry.move;
    entry = {key, move, static_cast<std::int16_t>(score), static_cast<std::int8_t>(depth), bound};
  }

 private:
  std::vector<Entry> entries_;
};

}  // namespace taflhall::core::search
