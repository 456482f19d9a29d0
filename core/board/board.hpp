#pragma once

#include <optional>

#include "core/board/officers.hpp"
#include "core/board/square_set.hpp"

namespace taflhall::core {

/// Where a piece can go along its own rank and along its own file.
struct Reach {
  Line files = 0;
  Line ranks = 0;

  constexpr Reach operator&(Reach other) const {
    return {files & other.files, ranks & other.ranks};
  }
  constexpr Reach operator|(Reach other) const {
    return {files | other.files, ranks | other.ranks};
  }
  constexpr void insert(Square from, Square to) {
    if (from.rank == to.rank) {
      files |= bit(to.file);
    } else {
      ranks |= bit(to.rank);
    }
  }
  [[nodiscard]] constexpr bool empty() const { return (files | ranks) == 0; }
  [[nodiscard]] constexpr int count() const { return count_bits(files) + count_bits(ranks); }
  [[nodiscard]] constexpr bool includes(Square from, Square to) const {
    return (from.rank == to.rank && (files & bit(to.file)) != 0) ||
           (from.file == to.file && (ranks & bit(to.rank)) != 0);
  }
  template <class Visit>
  constexpr void for_each(Square from, Visit&& visit) const {
    for_each_bit(files, [&](int file) { visit(square_at(file, from.rank)); });
    for_each_bit(ranks, [&](int rank) { visit(square_at(from.file, rank)); });
  }
};

/// Pieces on squares, and nothing of what the rules make of them.
class Board {
 public:
  Board() : Board(min_board_size) {}
  explicit Board(int size) : size_(static_cast<std::uint8_t>(size)) {}

  bool operator==(const Board&) const = default;

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool contains(Square square) const { return square.within(size_); }
  [[nodiscard]] bool is_edge(Square square) const {
    return contains(square) && (square.file == 0 || square.rank == 0 || square.file == size_ - 1 ||
                                square.rank == size_ - 1);
  }

  /// A side's squares, the king's among them.
  [[nodiscard]] const SquareSet& pieces(Side side) const { return pieces_[side]; }
  [[nodiscard]] bool holds(Side side, Square square) const {
    return pieces_[side].contains(square);
  }
  [[nodiscard]] bool is_occupied(Square square) const {
    return holds(Side::one, square) || holds(Side::two, square);
  }
  [[nodiscard]] std::optional<Piece> at(Square square) const {
    if (holds(Side::one, square)) return Piece{kind_at(square), Side::one};
    if (holds(Side::two, square)) return Piece{kind_at(square), Side::two};
    return std::nullopt;
  }
  /// Of the piece that is known to be there.
  [[nodiscard]] Kind kind_at(Square square) const {
    return square == king_ ? Kind::king : officers_.kind_at(square);
  }
  [[nodiscard]] int officer_count() const { return officers_.count(); }

  /// Off the board when there is no king.
  [[nodiscard]] Square king() const { return king_; }

  /// The empty squares in a straight line from `from`, up to the first piece or the edge.
  [[nodiscard]] Reach rook_reach(Square from) const {
    const Line rank = pieces_[Side::one].rank(from.rank) | pieces_[Side::two].rank(from.rank);
    return {slide(rank, from.file, size_), slide(files_[from.file], from.rank, size_)};
  }

  [[nodiscard]] std::uint64_t hash() const { return hash_; }

  void put(Piece piece, Square square);
  Piece take(Square square);

 private:
  PerSide<SquareSet> pieces_;
  std::array<Line, max_board_size> files_{};  // every piece again, by file, for sliding
  std::uint64_t hash_ = 0;
  Square king_;
  std::uint8_t size_;
  Officers officers_;
};

}  // namespace taflhall::core
