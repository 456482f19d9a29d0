#pragma once

#include <boost/container/static_vector.hpp>

#include "core/board/square.hpp"

namespace taflhall::core {

struct Move {
  Square from;  // off the board for a placement
  Square to;

  static constexpr Move placement(Square to) { return {{}, to}; }
  [[nodiscard]] constexpr bool is_placement() const { return from == Square{}; }
  constexpr auto operator<=>(const Move&) const = default;
};

/// An empty square can be reached from four sides at most.
using MoveList = boost::container::static_vector<Move, std::size_t{4} * max_squares>;

/// A move takes at most a shieldwall and a piece on each side.
using Captures = boost::container::static_vector<Square, std::size_t{4} * (max_board_size + 1)>;

}  // namespace taflhall::core
