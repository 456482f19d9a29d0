#pragma once

#include <span>
#include <vector>

#include "core/rules/rules.hpp"

namespace taflhall::core {

/// The move that draws any game, so that no game's memory is unbounded.
inline constexpr int move_limit = 2000;

struct Ply {
  Side side;
  Move move;
  std::vector<Square> captures;
  bool continues = false;  // a step of a berserk turn, after its first

  bool operator==(const Ply&) const = default;
};

/// A position with its past, which is what repetition and the move limit need.
class Game {
 public:
  Game(SharedRules rules, const Position& start);
  explicit Game(const SharedRules& rules) : Game(rules, rules->profile().start) {}

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  /// The present position, with no past.
  [[nodiscard]] Game present() const { return {rules_, position_}; }
  [[nodiscard]] const Profile& profile() const { return rules_->profile(); }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] std::span<const Ply> history() const { return history_; }
  [[nodiscard]] int ply() const { return static_cast<int>(history_.size()); }
  [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
  /// Of the positions that could still recur, the present one last.
  [[nodiscard]] std::span<const std::uint64_t> recent_keys() const {
    return std::span(keys_).subspan(first_recent_key_);
  }

  /// None once the game is over.
  [[nodiscard]] MoveList legal_moves() const;

  /// For these two, the move must be legal and the game not over.
  [[nodiscard]] std::optional<Outcome> outcome_after(Move move) const;
  const Ply& play(Move move);

  /// Goes back to the position after `ply` moves. That costs no more in a long game.
  void take_back_to(int ply);

  /// Lets play go on if repetition has ended it, as it does in many real records.
  void overlook_repetition();

 private:
  static constexpr int plies_a_checkpoint = 64;

  /// What a takeback replays from.
  struct Checkpoint {
    Position position;
    std::size_t first_recent_key = 0;
  };

  [[nodiscard]] std::optional<Outcome> judge(const Position& next, const Effect& effect) const;

  SharedRules rules_;
  Position start_;
  Position position_;
  std::vector<Ply> history_;
  std::vector<std::uint64_t> keys_;  // of every position so far
  std::size_t first_recent_key_ = 0;
  std::vector<Checkpoint> checkpoints_;  // the start needs none
  std::optional<Outcome> outcome_;
};

}  // namespace taflhall::core
