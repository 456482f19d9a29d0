#pragma once

#include "core/families/tafl/jumps.hpp"
#include "core/families/tafl/terrain.hpp"
#include "core/rules/rules.hpp"

namespace taflhall::core::tafl {

/// Every tafl variant. Nothing here asks which one it is playing, only what the options say.
class Tafl final : public Rules {
 public:
  Tafl(std::string id, std::string name, const Options& options);

  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] Reach reach_as(Piece piece, const Board& board, Square from) const {
    const Reach slides = terrain_.reach(board, piece, from);
    return has_jumps_ ? slides | jumps_from(options_, board, piece, from) : slides;
  }
  [[nodiscard]] Reach reach(const Board& board, Side side, Square from) const {
    return reach_as({board.kind_at(from), side}, board, from);
  }
  /// False if every turn is one slide by a soldier or the king, as in most variants.
  [[nodiscard]] bool has_berserk_features() const { return has_berserk_features_; }

  [[nodiscard]] std::string rules_string_from(const Position& start) const override;
  [[nodiscard]] Guide guide() const override;
  [[nodiscard]] std::unique_ptr<Strategy> strategy() const override;
  void list_moves(const Position& position, MoveList& moves) const override;
  [[nodiscard]] int count_moves(const Position& position) const override;
  [[nodiscard]] std::optional<Objection> object_to(const Position& position,
                                                   Move move) const override;
  Effect play(Position& position, Move move) const override;
  [[nodiscard]] bool is_fatal(const Position& /*position*/, Move /*move*/) const override {
    return false;
  }
  [[nodiscard]] std::optional<Outcome> stalemate(const Position& position,
                                                 int occurrences) const override;

 private:
  [[nodiscard]] Checked<void> check_arrangement(const Position& position) const override;
  [[nodiscard]] std::optional<Outcome> standing_outcome(const Position& position) const override;

  /// Visits each piece that may move, with where it may go.
  template <class Visit>
  void for_each_mover(const Position& position, Visit&& visit) const;
  /// Where the piece on `from`, which has just captured, must go next. Nowhere ends its turn.
  [[nodiscard]] Reach next_steps(const Board& board, Square from) const;
  [[nodiscard]] bool is_goal(const Board& board, Square square) const;
  [[nodiscard]] std::optional<Outcome> win_by_formation(const Position& position) const;
  [[nodiscard]] std::optional<Outcome> loss_by_no_move(const Position& position) const;

  Options options_;
  Terrain terrain_;
  bool has_jumps_;
  bool has_berserk_features_;
};

}  // namespace taflhall::core::tafl
