#include "core/rules/rules.hpp"

namespace taflhall::core {

int Rules::count_moves(const Position& position) const {
  MoveList moves;
  list_moves(position, moves);
  return static_cast<int>(moves.size());
}

bool Rules::is_jump(const Position& position, Move move) {
  return !move.is_placement() && position.board.is_occupied(move.from + direction_of(move));
}

Checked<void> Rules::check_setup(const Position& position) const {
  if (auto arranged = check_arrangement(position); !arranged) return arranged;
  if (const auto outcome = standing_outcome(position)) {
    return fault({"setup.already_over", {{"verdict", verdict(*outcome, profile_)}}});
  }
  return {};
}

std::optional<Objection> Rules::object_to_slide(const Position& position, Move move) {
  using Kind = Objection::Kind;
  const Board& board = position.board;
  const auto [from, to] = move;
  if (move.is_placement()) return Objection{Kind::must_move, to};
  if (!board.contains(from)) return Objection{Kind::off_board, from};
  if (!board.contains(to)) return Objection{Kind::off_board, to};
  if (!board.is_occupied(from)) return Objection{Kind::no_piece, from};
  if (!board.holds(position.turn, from)) return Objection{Kind::not_yours, from};
  if (from == to) return Objection{Kind::stands_still, from};
  if (from.file != to.file && from.rank != to.rank) return Objection{Kind::not_straight, to};
  const Direction step = direction_of(move);
  for (Square square = from + step; square != to; square = square + step) {
    if (board.is_occupied(square)) return Objection{Kind::blocked, square};
  }
  if (board.is_occupied(to)) return Objection{Kind::occupied, to};
  return std::nullopt;
}

}  // namespace taflhall::core
