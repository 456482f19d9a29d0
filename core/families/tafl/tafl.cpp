#include "core/families/tafl/tafl.hpp"

#include <algorithm>

#include "core/families/tafl/captures.hpp"
#include "core/families/tafl/formations.hpp"
#include "core/families/tafl/otn.hpp"
#include "core/notation/notation.hpp"

namespace taflhall::core::tafl {

Tafl::Tafl(std::string id, std::string name, const Options& options)
    : Rules({std::move(id),
             std::move(name),
             family,
             {options.start, options.first},
             options.corners.squares,
             options.throne.squares}),
      options_(options),
      terrain_(options) {}

std::string Tafl::rules_string_from(const Position& start) const {
  Options options = options_;
  options.start = start.board;
  options.first = start.turn;
  return write_rules(profile().name, options);
}

void Tafl::list_moves(const Position& position, MoveList& moves) const {
  position.board.pieces(position.turn).for_each([&](Square from) {
    reach(position.board, position.turn, from).for_each(from, [&](Square to) {
      moves.push_back({from, to});
    });
  });
}

int Tafl::count_moves(const Position& position) const {
  const Board& board = position.board;
  int count = 0;
  for (int rank = 0; rank < board.size(); ++rank) {
    for_each_bit(board.pieces(position.turn).rank(rank), [&](int file) {
      count += reach(board, position.turn, square_at(file, rank)).count();
    });
  }
  return count;
}

std::optional<Objection> Tafl::object_to(const Position& position, Move move) const {
  if (auto objection = object_to_slide(position, move)) return objection;
  return object_to_path(options_, *position.board.at(move.from), move);
}

Effect Tafl::play(Position& position, Move move) const {
  Board& board = position.board;
  board.put(board.take(move.from), move.to);

  Effect effect;
  find_captures(options_, board, move.to, effect.captures);
  for (const Square square : effect.captures) board.take(square);

  position.turn = opponent(position.turn);
  ++position.quiet_moves;
  if (!effect.captures.empty()) position.quiet_moves = 0;
  effect.outcome = captures_king(options_, board, move.to)
                       ? Outcome{attackers, Reason::king_captured}
                       : ending(position);
  return effect;
}

/// Every ending but the king's capture, which depends on the move that was made.
std::optional<Outcome> Tafl::ending(const Position& position) const {
  const Board& board = position.board;
  const bool escaped = options_.goal == Goal::edge
                           ? board.is_edge(board.king())
                           : options_.corners.squares.contains(board.king());
  if (escaped) return Outcome{defenders, Reason::king_escaped};
  if (position.turn == attackers && options_.edge_fort_wins && board.is_edge(board.king()) &&
      !reach(board, defenders, board.king()).empty() && has_edge_fort(options_, board)) {
    return Outcome{defenders, Reason::exit_fort};
  }
  if (position.turn == defenders && options_.ring_wins && is_encircled(board))
    return Outcome{attackers, Reason::encircled};
  const bool can_move = board.pieces(position.turn).any([&](Square from) {
    return !reach(board, position.turn, from).empty();
  });
  if (!can_move) return Outcome{opponent(position.turn), Reason::no_moves};
  return std::nullopt;
}

std::optional<Outcome> Tafl::stalemate(const Position& position, int occurrences) const {
  if (occurrences < 3) return std::nullopt;
  switch (options_.repetition) {
    case Repetition::draw: return Outcome{std::nullopt, Reason::repetition};
    case Repetition::mover_wins: return Outcome{opponent(position.turn), Reason::repetition};
    case Repetition::mover_loses: return Outcome{position.turn, Reason::repetition};
    case Repetition::attackers_win: return Outcome{attackers, Reason::repetition};
    case Repetition::ignored: break;
  }
  return std::nullopt;
}

std::optional<Outcome> Tafl::standing_outcome(const Position& position) const {
  // The king can walk in between fewer attackers unharmed, but never in between four.
  const Board& board = position.board;
  const bool boxed_in = std::ranges::all_of(
      directions, [&](Direction step) { return board.holds(attackers, board.king() + step); });
  return boxed_in ? Outcome{attackers, Reason::king_captured} : ending(position);
}

Checked<void> Tafl::check_arrangement(const Position& position) const {
  const Board& board = position.board;
  if (!board.contains(board.king())) return fault({"setup.no_king"});
  if (position.hand != PerSide<std::uint8_t>{}) return fault({"setup.no_hands"});
  for (const Side side : both_sides) {
    const Square stray = board.pieces(side).find([&](Square square) {
      return square != board.king() && !may_stand(options_, soldier_of(side), square);
    });
    if (board.contains(stray))
      return fault({"setup.soldier_on_special_square", {{"square", to_text(stray)}}});
  }
  return {};
}

}  // namespace taflhall::core::tafl
