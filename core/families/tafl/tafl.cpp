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
             pieces_in(options.start),
             options.corners.squares,
             options.throne.squares,
             {{options.attackers_camps.squares, options.defenders_camps.squares}},
             options.twice_is_repetition ? 2 : 3}),
      options_(options),
      terrain_(options),
      has_jumps_(std::ranges::any_of(
          profile().pieces,
          [&](Piece piece) { return options.jump_of(piece.kind) != Jump::none; })),
      has_berserk_features_(has_jumps_ || options.start.officer_count() > 0 ||
                            options.berserk != Berserk::none) {}

std::string Tafl::rules_string_from(const Position& start) const {
  Options options = options_;
  options.start = start.board;
  options.first = start.turn;
  return write_rules(profile().name, options);
}

template <class Visit>
void Tafl::for_each_mover(const Position& position, Visit&& visit) const {
  const Board& board = position.board;
  const SquareSet& movers = board.pieces(position.turn);
  if (position.is_mid_turn()) return visit(position.runner, next_steps(board, position.runner));
  if (has_berserk_features_)
    return movers.for_each([&](Square from) { visit(from, reach(board, position.turn, from)); });
  const auto& open_to_soldier = terrain_.open_to(soldier_of(position.turn));
  const auto& open_to_king = terrain_.open_to(king);
  const int kings_place = board.king().index();
  for (int rank = 0; rank < board.size(); ++rank) {
    for_each_bit(movers.rank(rank), [&](int file) {
      const Square from = square_at(file, rank);
      const int place = from.index();
      visit(from, board.rook_reach(from) &
                      (place == kings_place ? open_to_king : open_to_soldier)[place]);
    });
  }
}

void Tafl::list_moves(const Position& position, MoveList& moves) const {
  for_each_mover(position, [&](Square from, Reach open) {
    open.for_each(from, [&](Square to) { moves.push_back({from, to}); });
  });
}

int Tafl::count_moves(const Position& position) const {
  int count = 0;
  for_each_mover(position, [&](Square /*from*/, Reach open) { count += open.count(); });
  return count;
}

Reach Tafl::next_steps(const Board& board, Square from) const {
  const Piece runner = *board.at(from);
  const Reach open = reach_as(runner, board, from);
  if (options_.berserk == Berserk::move_again) return open;
  Board ahead = board;
  ahead.take(from);
  Reach steps;
  open.for_each(from, [&](Square to) {
    ahead.put(runner, to);
    Captures captures;
    find_captures(options_, ahead, runner, {from, to}, captures);
    if (!captures.empty() || captures_king(options_, ahead, to) ||
        (runner == king && is_goal(board, to)))
      steps.insert(from, to);
    ahead.take(to);
  });
  return steps;
}

std::optional<Objection> Tafl::object_to(const Position& position, Move move) const {
  const Board& board = position.board;
  if (position.is_mid_turn() && move.from != position.runner)
    return Objection{Objection::Kind::must_go_on, position.runner};
  auto objection = object_to_slide(position, move);
  if (!objection) {
    objection = object_to_path(options_, *board.at(move.from), move);
  } else if (objection->kind == Objection::Kind::blocked &&
             options_.jump_of(board.kind_at(move.from)) != Jump::none &&
             are_neighbours(objection->square, move.from) &&
             are_neighbours(objection->square, move.to)) {
    objection->kind = Objection::Kind::may_not_jump;
    if (reach(board, position.turn, move.from).includes(move.from, move.to)) objection.reset();
  }
  if (!objection && position.is_mid_turn() &&
      !next_steps(board, move.from).includes(move.from, move.to))
    return Objection{Objection::Kind::must_capture, move.from};
  return objection;
}

Effect Tafl::play(Position& position, Move move) const {
  Board& board = position.board;
  const Piece piece = board.take(move.from);
  board.put(piece, move.to);

  Effect effect;
  find_captures(options_, board, piece, move, effect.captures);
  for (const Square square : effect.captures) board.take(square);

  position.turn = opponent(piece.side);
  position.runner = {};
  ++position.quiet_moves;
  if (!effect.captures.empty()) position.quiet_moves = 0;
  effect.outcome = captures_king(options_, board, move.to)
                       ? Outcome{attackers, Reason::king_captured}
                       : win_by_formation(position);
  if (effect.outcome) return effect;

  if (options_.berserk != Berserk::none && !effect.captures.empty() &&
      !next_steps(board, move.to).empty()) {
    position.turn = piece.side;
    position.runner = move.to;
  } else {
    effect.outcome = loss_by_no_move(position);
  }
  return effect;
}

bool Tafl::is_goal(const Board& board, Square square) const {
  return options_.goal == Goal::edge ? board.is_edge(square)
                                     : options_.corners.squares.contains(square);
}

/// For the side that has just moved. The king's capture is not here, since it depends on the move.
std::optional<Outcome> Tafl::win_by_formation(const Position& position) const {
  const Board& board = position.board;
  if (is_goal(board, board.king())) return Outcome{defenders, Reason::king_escaped};
  if (position.turn == attackers && options_.edge_fort_wins && board.is_edge(board.king()) &&
      !reach_as(king, board, board.king()).empty() && has_edge_fort(options_, board)) {
    return Outcome{defenders, Reason::exit_fort};
  }
  if (position.turn == defenders && options_.ring_wins && is_encircled(board))
    return Outcome{attackers, Reason::encircled};
  return std::nullopt;
}

std::optional<Outcome> Tafl::loss_by_no_move(const Position& position) const {
  if (terrain_.has_sidestep(position.board, position.turn)) return std::nullopt;
  const bool can_move = position.board.pieces(position.turn).any([&](Square from) {
    return !reach(position.board, position.turn, from).empty();
  });
  if (can_move) return std::nullopt;
  return Outcome{opponent(position.turn), Reason::no_moves};
}

std::optional<Outcome> Tafl::stalemate(const Position& position, int occurrences) const {
  if (occurrences < profile().repetitions) return std::nullopt;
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
  if (position.is_mid_turn()) return std::nullopt;
  // The king can walk in between fewer attackers unharmed, but only a jump takes him between four.
  const Board& board = position.board;
  const bool boxed_in = std::ranges::all_of(
      directions, [&](Direction step) { return board.holds(attackers, board.king() + step); });
  if (boxed_in && options_.king_jump == Jump::none)
    return Outcome{attackers, Reason::king_captured};
  const auto won = win_by_formation(position);
  return won ? won : loss_by_no_move(position);
}

Checked<void> Tafl::check_arrangement(const Position& position) const {
  const Board& board = position.board;
  if (!board.contains(board.king())) return fault({"setup.no_king"});
  if (position.hand != PerSide<std::uint8_t>{}) return fault({"setup.no_hands"});
  for (const Side side : both_sides) {
    const Square stranger = board.pieces(side).find([&](Square square) {
      return std::ranges::count(profile().pieces, *board.at(square)) == 0;
    });
    if (board.contains(stranger)) {
      const std::string symbol{family.pieces[*board.at(stranger)].symbol};
      return fault({"setup.piece_not_in_variant", {{"symbol", symbol}}});
    }
    const Square stray = board.pieces(side).find([&](Square square) {
      return square != board.king() && !may_stand(options_, *board.at(square), square);
    });
    if (board.contains(stray))
      return fault({"setup.soldier_on_special_square", {{"square", to_text(stray)}}});
  }
  return {};
}

}  // namespace taflhall::core::tafl
