#include "core/families/fidchell/fidchell.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "core/notation/notation.hpp"

namespace taflhall::core::fidchell {
namespace {

bool is_deploying(const Position& position) {
  return position.hand[gold] > 0 || position.hand[silver] > 0;
}

/// Whether a piece of `side` on `square` has enemies on two opposite sides.
bool is_flanked(const Board& board, Side side, Square square) {
  const auto between_enemies = [&](Direction step) {
    return board.holds(opponent(side), square + step) && board.holds(opponent(side), square - step);
  };
  return between_enemies({1, 0}) || between_enemies({0, 1});
}

/// The empty squares of one rank on which `side` would not be flanked.
Line placements(const Board& board, Side side, int rank) {
  const SquareSet& enemies = board.pieces(opponent(side));
  const Line beside = enemies.rank(rank);
  const bool inland = rank > 0 && rank + 1 < board.size();
  const Line flanked =
      (beside << 1 & beside >> 1) | (inland ? enemies.rank(rank - 1) & enemies.rank(rank + 1) : 0);
  return (bit(board.size()) - 1) & ~(beside | board.pieces(side).rank(rank) | flanked);
}

bool has_move(const Position& position) {
  const Board& board = position.board;
  if (!is_deploying(position)) {
    return board.pieces(position.turn).any([&](Square from) {
      return !board.rook_reach(from).empty();
    });
  }
  for (int rank = 0; rank < board.size(); ++rank) {
    if (placements(board, position.turn, rank) != 0) return true;
  }
  return false;
}

int strength(const Position& position, Side side) {
  return position.board.pieces(side).count() + position.hand[side];
}

Position empty_start(const Options& options) {
  const auto pieces = static_cast<std::uint8_t>(options.pieces);
  return {Board(options.size), gold, {{pieces, pieces}}};
}

}  // namespace

Fidchell::Fidchell(std::string id, std::string name, const Options& options)
    : Rules({std::move(id),
             std::move(name),
             family,
             empty_start(options),
             {soldier_of(gold), soldier_of(silver)}}),
      options_(options) {}

std::string Fidchell::rules_string_from(const Position& /*start*/) const {
  return fmt::format("dim:{} {} family:fidchell hand:{} quiet:{}", options_.size,
                     name_entry(profile().name), options_.pieces, options_.quiet_limit);
}

void Fidchell::list_moves(const Position& position, MoveList& moves) const {
  const Board& board = position.board;
  if (is_deploying(position)) {
    for (int rank = 0; rank < board.size(); ++rank) {
      for_each_bit(placements(board, position.turn, rank),
                   [&](int file) { moves.push_back(Move::placement(square_at(file, rank))); });
    }
    return;
  }
  board.pieces(position.turn).for_each([&](Square from) {
    board.rook_reach(from).for_each(from, [&](Square to) { moves.push_back({from, to}); });
  });
}

std::optional<Objection> Fidchell::object_to(const Position& position, Move move) const {
  using Kind = Objection::Kind;
  if (!is_deploying(position)) return object_to_slide(position, move);
  if (!move.is_placement()) return Objection{Kind::must_place, move.to};
  if (!position.board.contains(move.to)) return Objection{Kind::off_board, move.to};
  if (position.board.is_occupied(move.to)) return Objection{Kind::occupied, move.to};
  if (is_fatal(position, move)) return Objection{Kind::placed_between_enemies, move.to};
  return std::nullopt;
}

Effect Fidchell::play(Position& position, Move move) const {
  Board& board = position.board;
  const Side mover = position.turn;
  if (move.is_placement()) {
    --position.hand[mover];
  } else {
    board.take(move.from);
  }
  board.put(soldier_of(mover), move.to);

  // Nothing was flanked before, so only the piece that arrived and its neighbours can be now.
  Effect effect;
  if (is_flanked(board, mover, move.to)) effect.captures.push_back(move.to);
  for (const Direction step : directions) {
    const Square neighbour = move.to + step;
    if (board.holds(opponent(mover), neighbour) && board.holds(mover, neighbour + step)) {
      effect.captures.push_back(neighbour);
    }
  }
  std::sort(effect.captures.begin(), effect.captures.end());
  for (const Square square : effect.captures) board.take(square);

  const bool placed_last = move.is_placement() && !is_deploying(position);
  if (!placed_last) position.turn = opponent(mover);
  ++position.quiet_moves;
  if (move.is_placement() || !effect.captures.empty()) position.quiet_moves = 0;
  effect.outcome = standing_outcome(position);
  return effect;
}

bool Fidchell::is_fatal(const Position& position, Move move) const {
  return is_flanked(position.board, position.turn, move.to);
}

bool Fidchell::could_win(const Position& position, Side side) const {
  return strength(position, side) > 1;
}

std::optional<Outcome> Fidchell::stalemate(const Position& position, int occurrences) const {
  if (occurrences >= 3) return Outcome{std::nullopt, Reason::repetition};
  if (position.quiet_moves >= options_.quiet_limit)
    return Outcome{std::nullopt, Reason::no_progress};
  return std::nullopt;
}

std::optional<Outcome> Fidchell::standing_outcome(const Position& position) const {
  const int golds = strength(position, gold);
  const int silvers = strength(position, silver);
  if (golds == 0 || silvers == 0) return Outcome{golds == 0 ? silver : gold, Reason::eliminated};
  if (golds == 1 && silvers == 1) return Outcome{std::nullopt, Reason::lone_pieces};
  if (!has_move(position)) return Outcome{opponent(position.turn), Reason::no_moves};
  return std::nullopt;
}

Checked<void> Fidchell::check_arrangement(const Position& position) const {
  const Board& board = position.board;
  for (const Side side : both_sides) {
    if (position.hand[side] > options_.pieces) {
      return fault({"setup.hand_too_large", {{"most", options_.pieces}}});
    }
    const Square flanked =
        board.pieces(side).find([&](Square square) { return is_flanked(board, side, square); });
    if (board.contains(flanked)) {
      return fault({"setup.flanked_piece", {{"square", to_text(flanked)}}});
    }
  }
  const int silver_lead = position.turn == silver ? 1 : 0;
  if (is_deploying(position) && position.hand[silver] != position.hand[gold] + silver_lead) {
    return fault({"setup.uneven_hands"});
  }
  return {};
}

Checked<SharedRules> read_rules(std::string_view id, RulesEntries& entries) {
  const auto size = entries.take_number("dim", min_board_size, max_board_size);
  const auto pieces = entries.take_number("hand", 2, max_board_size);
  const auto quiet_limit = entries.take_number("quiet", 1, 2000);
  for (const auto* number : {&size, &pieces, &quiet_limit}) {
    if (!*number) return tl::make_unexpected(number->error());
  }
  return std::make_shared<Fidchell>(std::string(id), entries.take_name("Fidchell"),
                                    Options{*size, *pieces, *quiet_limit});
}

}  // namespace taflhall::core::fidchell
