#pragma once

#include <cstdlib>

#include "core/engine/judge.hpp"

namespace taflhall::core::search {

/// How often each quiet move has proved good lately.
class History {
 public:
  [[nodiscard]] int merit(Side side, Move move) const { return merits_[side][slot(move)]; }

  void reward(Side side, Move move, int bonus) {
    std::int16_t& merit = merits_[side][slot(move)];
    merit = static_cast<std::int16_t>(merit + bonus - merit * std::abs(bonus) / ceiling);
  }

 private:
  static constexpr int ceiling = 8192;
  static constexpr int ways_in = 2 * max_board_size;

  static int slot(Move move) {
    const int origin =
        move.from.rank == move.to.rank ? move.from.file : max_board_size + move.from.rank;
    return move.to.index() * ways_in + origin;
  }

  PerSide<std::array<std::int16_t, std::size_t{max_squares} * ways_in>> merits_;
};

/// The latest two quiet moves that refuted something at one ply.
using Killers = std::array<Move, 2>;

/// Gives a position's moves once each, the likeliest first, and lists them only when it must.
class MovePicker {
 public:
  struct Context {
    const Rules& rules;
    const Strategy& strategy;
    const History& history;
    Judge& judge;
  };

  /// `hint` and `killers` may be illegal here. Under `must_answer` only the answers are given.
  MovePicker(const Context& context, const Position& position, Alarm alarm, Move hint,
             const Killers& killers)
      : context_(context), position_(position), alarm_(alarm), hint_(hint), killers_(killers) {}

  std::optional<Move> next();

  /// Whether the last move given had nothing but its rating and history to recommend it.
  [[nodiscard]] bool is_late() const { return stage_ == Stage::rest; }

 private:
  enum class Stage { start, hint, favourites, rest };

  void list_favourites();
  void list_rest();
  void add_if_legal(Move move);

  const Context& context_;
  const Position& position_;
  Alarm alarm_;
  Move hint_;
  Killers killers_;
  Stage stage_ = Stage::start;
  MoveList moves_;
  std::size_t given_ = 0;
  // Each is a merit in the high half and a place in `moves_` in the low.
  boost::container::static_vector<std::int32_t, MoveList::static_capacity> ranking_;
};

}  // namespace taflhall::core::search
