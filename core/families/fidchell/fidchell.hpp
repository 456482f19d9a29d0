#pragma once

#include "core/notation/rules_string.hpp"
#include "core/rules/rules.hpp"

/// Fidchell, as Uilliam mac Eoin reconstructs it: place the pieces, then hunt the other side's.
namespace taflhall::core::fidchell {

inline constexpr Side gold = Side::one;
inline constexpr Side silver = Side::two;

inline constexpr Family family{
    .name = "fidchell",
    .sides = {{{{"gold"}, {"silver"}}}},
    .pieces =
        name_pieces({{soldier_of(gold), {'G', "gold"}}, {soldier_of(silver), {'S', "silver"}}}),
    .has_hands = true,
    .has_fatal_moves = true,
};

struct Options {
  int size;
  int pieces;       // a side
  int quiet_limit;  // moves without a capture that draw the game
};

class Fidchell final : public Rules {
 public:
  Fidchell(std::string id, std::string name, const Options& options);

  [[nodiscard]] std::string rules_string_from(const Position& start) const override;
  [[nodiscard]] Guide guide() const override;
  [[nodiscard]] std::unique_ptr<Strategy> strategy() const override;
  void list_moves(const Position& position, MoveList& moves) const override;
  [[nodiscard]] std::optional<Objection> object_to(const Position& position,
                                                   Move move) const override;
  Effect play(Position& position, Move move) const override;
  [[nodiscard]] bool is_fatal(const Position& position, Move move) const override;
  [[nodiscard]] bool could_win(const Position& position, Side side) const override;
  [[nodiscard]] std::optional<Outcome> stalemate(const Position& position,
                                                 int occurrences) const override;

 private:
  [[nodiscard]] Checked<void> check_arrangement(const Position& position) const override;
  [[nodiscard]] std::optional<Outcome> standing_outcome(const Position& position) const override;

  Options options_;
};

Checked<SharedRules> read_rules(std::string_view id, RulesEntries& entries);

}  // namespace taflhall::core::fidchell
