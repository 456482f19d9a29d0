#pragma once

#include "core/engine/move_picker.hpp"
#include "core/engine/search.hpp"

namespace taflhall::core::search {

inline constexpr int infinity = win + 1;

constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 32)) * 0xD6E8FEB86659FD93;
  value = (value ^ (value >> 32)) * 0xD6E8FEB86659FD93;
  return value ^ (value >> 32);
}

/// What all the threads of one search share.
struct Task {
  const Game& game;
  const Knowledge& knowledge;
  Table& table;
  std::uint64_t salt;  // mixed into the table's keys
  const Skill& skill;
};

/// One thread's principal variation search, below the first move.
class Tree {
 public:
  Tree(const Task& task, const Control& control);

  /// The score, for the side that makes it, of a move at `ply`.
  int try_move(const Position& position, Move move, int depth, int ply, int alpha, int beta);
  /// The best line that begins with the first move that was tried last.
  [[nodiscard]] std::vector<Move> line_after(Move first) const;
  [[nodiscard]] int root_reduction(int depth, int tried) const;

  [[nodiscard]] std::uint64_t dice(const Position& position, Move move) const;
  [[nodiscard]] bool overlooks(const Position& position, Move move) const;

  Judge& judge() { return judge_; }
  [[nodiscard]] std::uint64_t positions() const { return positions_; }
  [[nodiscard]] bool is_stopped() const { return is_stopped_; }
  /// For once there is a move to give.
  void allow_stopping() { may_stop_ = true; }

 private:
  struct Node {
    const Position& position;
    Alarm alarm;
    int depth;
    int ply;
    int lead;  // of its evaluation over beta, where that is known
  };

  [[nodiscard]] std::optional<Outcome> stalemate(const Position& position) const;
  int explore(const Position& position, int depth, int ply, int alpha, int beta);
  bool is_surely_above(const Node& node, int beta);
  [[nodiscard]] int most_late_moves(const Node& node) const;
  [[nodiscard]] int reduction(const Node& node, int tried, bool is_principal) const;
  int search_moves(const Node& node, Move hint, int alpha, int beta);
  void reward(const Node& node, Move refutation, std::span<const Move> failures);
  int quiesce(const Position& position, Alarm alarm, int depth, int ply, int alpha, int beta);
  void note_line(int ply, Move move);
  void count_position();

  const Task& task_;
  const Rules& rules_;
  const Strategy& strategy_;
  const Control& control_;
  Judge judge_;
  bool knows_endings_;
  History history_;
  MovePicker::Context context_{rules_, strategy_, history_, judge_};
  // Of the game's recent positions, and then of the line being searched.
  std::vector<std::uint64_t> keys_;
  std::size_t root_place_;
  std::array<Killers, max_ply> killers_{};
  std::array<boost::container::static_vector<Move, max_ply>, max_ply> lines_;
  std::uint64_t positions_ = 0;
  int passed_at_ = -2;
  bool may_stop_ = false;
  bool is_stopped_ = false;
};

}  // namespace taflhall::core::search
