#pragma once

#include <cstring>

#include "core/board/board.hpp"

/// Questions about rook moves, answered a whole rank at a time.
namespace taflhall::core {

/// Four ranks, which x86-64 and arm64 alike work on in one instruction.
using Block = Line __attribute__((vector_size(4 * sizeof(Line))));

inline Block block_at(const SquareSet& squares, int first_rank) {
  Block block;
  std::memcpy(&block, squares.lines().data() + first_rank, sizeof(block));
  return block;
}

/// Counts the squares in up to seven blocks.
class SquareCount {
 public:
  void add(Block block) {
    block -= block >> 1 & 0x55555555;
    block = (block & 0x33333333) + (block >> 2 & 0x33333333);
    by_byte_ += (block + (block >> 4)) & 0x0F0F0F0F;
  }

  [[nodiscard]] int total() const {
    const Line sums = by_byte_[0] + by_byte_[1] + by_byte_[2] + by_byte_[3];
    return static_cast<int>((sums & 0xFF) + (sums >> 8 & 0xFF) + (sums >> 16));
  }

 private:
  Block by_byte_{};
};

/// The `open` squares that `pieces` could slide to along their ranks.
inline Block slides_sideways(Block pieces, Block open) {
  const Block rightward = (open + (pieces << 1 & open)) ^ open;
  Block way = open;
  for (const int stride : {1, 2, 4, 8, 16}) {
    pieces |= way & (pieces >> stride);
    way &= way >> stride;
  }
  return (pieces | rightward) & open;
}

/// The empty squares that each side could slide to, special squares aside.
inline PerSide<SquareSet> reach_of_sides(const Board& board) {
  const SquareSet& ones = board.pieces(Side::one);
  const SquareSet& twos = board.pieces(Side::two);
  const Line whole = bit(board.size()) - 1;
  PerSide<SquareSet> reach;
  for (int rank = 0; rank < board.size(); rank += 4) {
    const Block open = whole & ~(block_at(ones, rank) | block_at(twos, rank));
    for (const Side side : both_sides) {
      const Block reached = slides_sideways(block_at(board.pieces(side), rank), open);
      std::memcpy(&reach[side].rank(rank), &reached, sizeof(reached));
    }
  }
  // Each side upward and each downward, all at once.
  Block sliding{};
  for (int low = 0, high = board.size() - 1; high >= 0; ++low, --high) {
    const Block pieces{ones.rank(low), twos.rank(low), ones.rank(high), twos.rank(high)};
    sliding &= ~(pieces | __builtin_shufflevector(pieces, pieces, 1, 0, 3, 2));
    reach[Side::one].rank(low) |= sliding[0];
    reach[Side::two].rank(low) |= sliding[1];
    reach[Side::one].rank(high) |= sliding[2];
    reach[Side::two].rank(high) |= sliding[3];
    sliding |= pieces;
  }
  return reach;
}

/// The squares of one rank from which a piece would pin one of `victims` against one of `anvils`.
/// Each of those two gives the squares of any rank, on the board or off it.
template <class Victims, class Anvils>
Line striking_squares(int rank, const Victims& victims, const Anvils& anvils) {
  const Line beside = victims(rank);
  const Line beyond = anvils(rank);
  return (beside >> 1 & beyond >> 2) | (beside << 1 & beyond << 2) |
         (victims(rank + 1) & anvils(rank + 2)) | (victims(rank - 1) & anvils(rank - 2));
}

/// Lines with two empty ranks at each end, so that a neighbour needs no check.
class PaddedRanks {
 public:
  explicit PaddedRanks(const SquareSet& squares) {
    std::memcpy(&lines_[2], squares.lines().data(), sizeof(SquareSet::Lines));
  }

  Line operator()(int rank) const { return lines_[rank + 2]; }
  Line& operator[](int rank) { return lines_[rank + 2]; }

 private:
  std::array<Line, std::tuple_size_v<SquareSet::Lines> + 4> lines_{};
};

/// Visits each piece of `side` that has a clear line to the empty square `to`.
template <class Visit>
void for_each_comer(const Board& board, Side side, Square to, Visit&& visit) {
  const Reach reach = board.rook_reach(to);
  const auto below = [](Line line, int place) { return std::countr_zero(line | bit(place)) - 1; };
  const auto above = [](Line line, int place) {
    return static_cast<int>(std::bit_width(line | bit(place)));
  };
  for (const Square from : {square_at(below(reach.files, to.file), to.rank),
                            square_at(above(reach.files, to.file), to.rank),
                            square_at(to.file, below(reach.ranks, to.rank)),
                            square_at(to.file, above(reach.ranks, to.rank))}) {
    if (board.holds(side, from)) visit(from);
  }
}

}  // namespace taflhall::core
