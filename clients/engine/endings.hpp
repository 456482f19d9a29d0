#pragma once

namespace taflhall::engine {

inline constexpr int most_ending_pieces = 6;

/// Solves Fidchell on the 7x7 board with up to `pieces` on it, and prints a row for each balance.
void print_endings(int pieces);

}  // namespace taflhall::engine
