#include "core/puzzles/proof/prover.hpp"

#include <cassert>

namespace taflhall::core::puzzles {
namespace {

std::uint64_t key_of(const Aim& aim, const Position& position) {
  const int lead = aim.lead ? *aim.lead + 2 * max_squares : 1;
  const auto salt = static_cast<std::uint64_t>(lead) * 2 + static_cast<std::uint64_t>(aim.side);
  return position.key() ^ (salt * 0x9E3779B97F4A7C15);
}

}  // namespace

int lead_of(Side side, const Position& position) {
  const auto strength = [&](Side of) {
    return position.board.pieces(of).count() + position.hand[of];
  };
  return strength(side) - strength(opponent(side));
}

Prover::Prover(const Rules& rules, Meter& meter, int table_bits)
    : rules_(rules),
      meter_(meter),
      finisher_(rules, meter),
      strategy_(rules.strategy()),
      table_(std::size_t{1} << table_bits) {}

template <class Test>
std::optional<Move> Prover::find_move(const Position& position, int moves, Move hint,
                                      Test&& is_good) {
  auto& killers = killers_[position.turn][moves];
  const auto found = [&](Move move) {
    if (move != killers[0]) killers = {move, killers[0]};
    int& its_merit = merit(position.turn, move);
    its_merit = std::min(its_merit + moves * moves, 1 << 30);
    return move;
  };
  const auto is_legal = [&](Move move) {
    return move != Move{} && !rules_.object_to(position, move);
  };
  for (const Move move : {hint, killers[0] == hint ? Move{} : killers[0], killers[1]}) {
    if (is_legal(move) && is_good(move)) return found(move);
  }
  MoveList list;
  if (strategy_->alarm(position) == Alarm::must_answer) {
    strategy_->list_answers(position, list);
  } else {
    strategy_->list_forcing(position, true, list);
  }
  for (const Move move : list) {
    if (is_legal(move) && is_good(move)) return found(move);
  }
  list.clear();
  rules_.list_moves(position, list);
  if (moves > 2) {
    std::ranges::stable_sort(list, std::greater(),
                             [&](Move move) { return merit(position.turn, move); });
  }
  for (const Move move : list) {
    if (is_good(move)) return found(move);
  }
  return std::nullopt;
}

bool Prover::search(const Aim& aim, const Position& position, int moves, Move& hint) {
  const bool is_own_turn = position.turn == aim.side;
  const auto good = find_move(position, moves, hint, [&](Move move) {
    return forces_after(aim, position, move, moves) == is_own_turn;
  });
  hint = good.value_or(hint);
  return good.has_value() == is_own_turn;
}

bool Prover::forces(const Aim& aim, const Position& position, int moves) {
  assert(moves <= deepest);
  const bool is_own_turn = position.turn == aim.side;
  if (moves == 0 && (is_own_turn || !aim.lead)) return false;
  if (is_own_turn && !aim.lead) {
    if (finisher_.can_win(position)) return true;
    if (moves == 1) return false;
  }
  if (moves == 0 || (moves == 1 && !is_own_turn)) {
    Move none;
    return search(aim, position, moves, none);
  }

  const std::uint64_t key = key_of(aim, position);
  Entry& slot = table_[key & (table_.size() - 1)];
  Entry entry = slot.key == key ? slot : Entry{key};
  if (is_own_turn && !aim.lead) entry.not_forced_in = std::max<std::int8_t>(entry.not_forced_in, 1);
  // Shorter proofs first: they cost next to nothing beside a longer one.
  while (entry.forced_in > moves && entry.not_forced_in < moves) {
    const auto length =
        static_cast<std::int8_t>(is_own_turn ? std::max(entry.not_forced_in + 1, 1) : moves);
    (search(aim, position, length, entry.move) ? entry.forced_in : entry.not_forced_in) = length;
  }
  slot = entry;
  return entry.forced_in <= moves;
}

bool Prover::forces_after(const Aim& aim, const Position& position, Move move, int moves) {
  meter_.spend(1);
  Position next = position;
  if (const auto outcome = rules_.play(next, move).outcome) return outcome->winner == aim.side;
  if (position.turn != aim.side) {
    const bool has_lead = aim.lead && next.turn == aim.side && lead_of(aim.side, next) >= *aim.lead;
    return has_lead || forces(aim, next, moves);
  }
  // A reply adds nothing to a lead, unless a move can lose its own piece.
  if (moves == 1 && aim.lead && !rules_.profile().family.has_fatal_moves &&
      lead_of(aim.side, next) < *aim.lead)
    return false;
  return forces(aim, next, moves - 1);
}

std::vector<Move> Prover::good_moves(const Aim& aim, const Position& position, int moves,
                                     std::size_t most) {
  std::vector<Move> good;
  MoveList tried;
  find_move(position, moves, {}, [&](Move move) {
    if (std::ranges::find(tried, move) != tried.end()) return false;
    tried.push_back(move);
    if (forces_after(aim, position, move, moves) == (position.turn == aim.side))
      good.push_back(move);
    return good.size() == most;
  });
  return good;
}

}  // namespace taflhall::core::puzzles
