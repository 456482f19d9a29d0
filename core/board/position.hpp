#pragma once

#include <type_traits>

#include "core/board/board.hpp"

namespace taflhall::core {

struct Position {
  Board board;
  Side turn = Side::one;
  PerSide<std::uint8_t> hand;     // pieces still to be placed
  std::uint16_t quiet_moves = 0;  // since the last capture or placement
  Square runner;                  // the piece that has captured and must go on, in Berserk

  bool operator==(const Position&) const = default;

  [[nodiscard]] bool is_mid_turn() const { return runner != Square{}; }

  /// Equal for positions that count as a repetition of each other.
  [[nodiscard]] std::uint64_t key() const {
    const auto running = static_cast<std::uint64_t>(runner.index() - Square{}.index());
    const std::uint64_t rest = running << 24 | std::uint64_t{hand[Side::one]} << 16 |
                               std::uint64_t{hand[Side::two]} << 8 |
                               static_cast<std::uint64_t>(turn);
    return board.hash() ^ (rest * 0xD6E8FEB86659FD93);
  }
};

static_assert(std::is_trivially_copyable_v<Position> && sizeof(Position) <= 296);

}  // namespace taflhall::core
