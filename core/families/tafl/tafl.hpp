#pragma once

#include "core/families/tafl/terrain.hpp"
#include "core/rules/rules.hpp"

namespace taflhall::core::tafl {

/// Every tafl variant. Nothing here asks which one it is playing, only what the options say.
class Tafl final : public Rules {
 public:
  Tafl(std::string id, std::string name, const Options& options);

  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] Reach reach_as(Piece piece, const Board& board, Square from) const {
    return terrain_.reach(board, piece, from);
  }
  [[nodiscard]] Reach reach(const Board& board, Side side, Square from) const {
    return reach_as(from == board.king() ? king : soldier_of(side), board, from);
  }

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

  [[nodiscard]] std::optional<Outcome> ending(const Position& position) const;

  Options options_;
  Terrain terrain_;
};

}  // namespace taflhall::core::tafl
