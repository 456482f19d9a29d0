#include "core/puzzles/proof/finisher.hpp"

#include "core/board/sight.hpp"
#include "core/families/tafl/captures.hpp"
#include "core/families/tafl/tafl.hpp"

namespace taflhall::core::puzzles {
namespace {

int steps_between(Square a, Square b) {
  return std::abs(a.file - b.file) + std::abs(a.rank - b.rank);
}

/// The ranks, or files, that are at most one away from each of `lines`.
Line near_all(Line lines) {
  Line near = ~Line{0};
  for_each_bit(lines, [&](int place) { near &= Line{7} << place >> 1; });
  return near;
}

}  // namespace

Finisher::Finisher(const Rules& rules, Meter& meter)
    : rules_(rules), meter_(meter), tafl_(dynamic_cast<const tafl::Tafl*>(&rules)) {
  const Profile& profile = rules.profile();
  bool has_walls = false;
  if (tafl_ != nullptr) {
    const tafl::Options& options = tafl_->options();
    is_plain_ =
        !tafl_->has_berserk_features() && !options.has_camps() && options.shieldwall_needs_flank;
    has_walls = options.shieldwall != tafl::Shieldwall::none;
  }
  for (int rank = 0; rank < profile.size(); ++rank) {
    for (int file = 0; file < profile.size(); ++file) {
      const Square square = square_at(file, rank);
      if (!profile.corners.contains(square) && !profile.throne.contains(square))
        ordinary_.insert(square);
      if (!has_walls || !profile.start.board.is_edge(square)) unwalled_.insert(square);
    }
  }
}

bool Finisher::wins(const Position& position, Move move) const {
  meter_.spend(1);
  Position next = position;
  const auto outcome = rules_.play(next, move).outcome;
  return outcome && outcome->winner == position.turn;
}

bool Finisher::wins_on(const Position& position, Square landing) const {
  const Board& board = position.board;
  if (!board.contains(landing) || board.is_occupied(landing)) return false;
  bool is_won = false;
  for_each_comer(board, position.turn, landing, [&](Square from) {
    const Move move{from, landing};
    is_won = is_won || (!rules_.object_to(position, move) && wins(position, move));
  });
  return is_won;
}

template <class Filter>
bool Finisher::wins_among(const Position& position, Filter&& could_win) const {
  MoveList moves;
  rules_.list_moves(position, moves);
  return std::ranges::any_of(moves,
                             [&](Move move) { return could_win(move) && wins(position, move); });
}

bool Finisher::can_win(const Position& position) const {
  if (!is_plain_ || position.hand != PerSide<std::uint8_t>{})
    return wins_among(position, [](Move) { return true; });
  if (tafl_ != nullptr &&
      (position.turn == tafl::attackers ? can_take_king(position) || can_close_ring(position)
                                        : can_win_with_king(position) || can_close_fort(position)))
    return true;
  return can_leave_no_move(position);
}

Line Finisher::free_pieces(const Board& board, Side side, int rank) const {
  const auto open = [&](int at) -> Line {
    if (at < 0 || at >= board.size()) return 0;
    return ordinary_.rank(at) &
           ~(board.pieces(Side::one).rank(at) | board.pieces(Side::two).rank(at));
  };
  const Line pieces = board.pieces(side).rank(rank) & unwalled_.rank(rank);
  if (pieces == 0) return 0;
  return pieces & (open(rank) << 1 | open(rank) >> 1 | open(rank - 1) | open(rank + 1));
}

/// To leave the other side no move, or no piece, a move must land beside each of its free pieces.
bool Finisher::can_leave_no_move(const Position& position) const {
  const Board& board = position.board;
  Square first;
  for (int rank = 0; rank < board.size(); ++rank) {
    for (Line line = free_pieces(board, opponent(position.turn), rank); line != 0;
         line &= line - 1) {
      const Square piece = square_at(std::countr_zero(line), rank);
      if (first == Square{}) first = piece;
      if (steps_between(first, piece) > 2) return false;
    }
  }
  if (first == Square{}) return wins_among(position, [](Move) { return true; });
  return std::ranges::any_of(directions,
                             [&](Direction step) { return wins_on(position, first + step); });
}

bool Finisher::can_take_king(const Position& position) const {
  const Board& board = position.board;
  return std::ranges::any_of(directions, [&](Direction step) {
    const Square landing = board.king() + step;
    return !board.is_occupied(landing) && tafl::closes_on_king(tafl_->options(), board, step) &&
           wins_on(position, landing);
  });
}

/// Where a defender sees an edge along a rank, the move must land on that rank to block him, or
/// within one of it to capture him. The same goes for files.
bool Finisher::can_close_ring(const Position& position) const {
  if (!tafl_->options().ring_wins) return false;
  const Board& board = position.board;
  Line open_ranks = 0;
  Line open_downward = 0;
  Line open_upward = 0;
  Line covered = 0;
  for (int rank = 0; rank < board.size(); ++rank) {
    const Line besiegers = board.pieces(tafl::attackers).rank(rank);
    const Line besieged = board.pieces(tafl::defenders).rank(rank) & unwalled_.rank(rank);
    const Line left_of_all = (besiegers & -besiegers) - 1;
    if (besieged > besiegers || (besieged & left_of_all) != 0) open_ranks |= bit(rank);
    open_downward |= besieged & ~covered;
    open_upward = (open_upward & ~besiegers) | besieged;
    covered |= besiegers;
  }
  const Line ranks = near_all(open_ranks);
  const Line files = near_all(open_downward | open_upward);
  return ranks != 0 && files != 0 && wins_among(position, [&](Move move) {
           return (ranks & bit(move.to.rank)) != 0 && (files & bit(move.to.file)) != 0;
         });
}

/// The king wins only on a goal or an edge. He has no fort where an attacker is in plain sight of
/// him, and too far off to be captured.
bool Finisher::can_win_with_king(const Position& position) const {
  const Board& board = position.board;
  const tafl::Options& options = tafl_->options();
  const auto could_win = [&](Square to) {
    if (options.corners.squares.contains(to)) return true;
    if (!board.is_edge(to)) return false;
    if (options.goal == tafl::Goal::edge) return true;
    if (!options.edge_fort_wins) return false;
    bool is_seen = false;
    for_each_comer(board, tafl::attackers, to,
                   [&](Square seer) { is_seen = is_seen || !are_neighbours(seer, to); });
    return !is_seen;
  };
  bool is_won = false;
  tafl_->reach_as(tafl::king, board, board.king()).for_each(board.king(), [&](Square to) {
    is_won = is_won || (could_win(to) && wins(position, {board.king(), to}));
  });
  return is_won;
}

/// A soldier's move must block or capture each attacker who is in plain sight of the king.
bool Finisher::can_close_fort(const Position& position) const {
  const Board& board = position.board;
  const Square king = board.king();
  if (!tafl_->options().edge_fort_wins || !board.is_edge(king)) return false;
  boost::container::static_vector<Square, 4> seers;
  for_each_comer(board, tafl::attackers, king, [&](Square seer) { seers.push_back(seer); });
  return wins_among(position, [&](Move move) {
    return move.from != king && std::ranges::all_of(seers, [&](Square seer) {
             const int way = steps_between(seer, move.to) + steps_between(move.to, king);
             return way == steps_between(seer, king) || are_neighbours(seer, move.to) ||
                    (board.is_edge(seer) && board.is_edge(move.to));
           });
  });
}

}  // namespace taflhall::core::puzzles
