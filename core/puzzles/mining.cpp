#include "core/puzzles/mining.hpp"

#include <map>

#include "core/puzzles/composer.hpp"
#include "core/puzzles/shipped.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::core::puzzles {
namespace {

/// Picks out the positions that are worth a proof, and keeps the longest puzzle of each goal.
class Prospector {
 public:
  Prospector(const SharedRules& rules, const Budget& budget, const Wish& wish)
      : rules_(rules),
        wish_(wish),
        meter_(budget),
        prover_(*rules, meter_, budget.positions > mining_positions ? 18 : 16),
        adviser_(meter_),
        composer_(rules, prover_, adviser_) {}

  /// Positions come last first, so a win that is seen leads to a look for a longer one before it.
  void examine(const Position& position, bool follows_capture) {
    const Game game(rules_, position);
    if (position.hand == PerSide<std::uint8_t>{} && wants_any(Goal::save, position.turn))
      keep(composer_.save(position));
    const bool wants_gain = wants_any(Goal::gain, position.turn);
    const bool wants_win = wants_any(Goal::win, position.turn);
    if (!wants_gain && !wants_win) return;
    search::Finding finding = adviser_.glance(game);
    int& win_in = win_in_[position.turn];
    if (finding.score < search::slowest_win && win_in > 0 && win_in < most_moves && wants_win)
      finding = adviser_.ponder(game);
    win_in = finding.score >= search::slowest_win ? (search::win - finding.score + 1) / 2 : 0;
    if (win_in > 0) {
      if (wants(Goal::win, win_in, position)) keep(composer_.attack(position, Goal::win, win_in));
    } else if (wants_gain) {
      look_for_gain(game, finding.line, follows_capture);
    }
  }

  std::vector<Puzzle> puzzles() {
    std::vector<Puzzle> all;
    all.reserve(found_.size());
    for (auto& [goal, puzzle] : found_) all.push_back(std::move(puzzle));
    return all;
  }

 private:
  [[nodiscard]] bool wants(Goal goal, int moves, Side solver) const {
    const auto kept = found_.find(goal);
    return moves <= most_moves && (kept == found_.end() || moves > kept->second.moves()) &&
           (!wish_ || wish_(goal, moves, solver));
  }

  /// No puzzle reaches the last placement of Fidchell, so that the sides always take turns.
  [[nodiscard]] bool wants(Goal goal, int moves, const Position& position) const {
    const int hand = std::max(position.hand[Side::one], position.hand[Side::two]);
    return (hand == 0 || hand > moves + 1) && wants(goal, moves, position.turn);
  }

  [[nodiscard]] bool wants_any(Goal goal, Side solver) const {
    for (int moves = 1; moves <= most_moves; ++moves) {
      if (wants(goal, moves, solver)) return true;
    }
    return false;
  }

  void look_for_gain(Game game, std::span<const Move> line, bool follows_capture) {
    const Position position = game.position();
    const Aim aim = Aim::gain(position);
    // The engine's line says how long a gain should take, if there is one.
    int longest = 0;
    for (const Move move : line) {
      if (longest > 0 || game.outcome()) break;
      game.play(move);
      const bool has_replied = game.ply() % 2 == 0 || game.ply() == std::ssize(line);
      if (has_replied && lead_of(aim.side, game.position()) >= *aim.lead)
        longest = (game.ply() + 1) / 2;
    }
    while (longest > 0 && !wants(Goal::gain, longest, position)) --longest;
    for (int moves = 1; moves <= longest; ++moves) {
      if (!prover_.forces_after(aim, position, line.front(), moves)) continue;
      const bool only_takes_back = moves == 1 && follows_capture;
      if (!only_takes_back && wants(Goal::gain, moves, position))
        keep(composer_.attack(position, Goal::gain, moves));
      return;
    }
  }

  void keep(std::optional<Puzzle> puzzle) {
    if (!puzzle || !wants(puzzle->goal, puzzle->moves(), puzzle->position)) return;
    composer_.describe(*puzzle);
    found_.insert_or_assign(puzzle->goal, *puzzle);
  }

  SharedRules rules_;
  const Wish& wish_;
  Meter meter_;
  Prover prover_;
  Adviser adviser_;
  Composer composer_;
  PerSide<int> win_in_;  // as the engine saw it, at that side's next turn
  std::map<Goal, Puzzle> found_;
};

}  // namespace

std::vector<Puzzle> mine(const Game& game, const Budget& budget, const Wish& wish) {
  const std::string& variant = game.profile().id;
  if (std::ranges::count(shipped_variants, variant) == 0) return {};
  // A stored game may have been played under what the preset used to be.
  const SharedRules rules = find_preset(variant);
  if (rules->rules_string() != game.rules().rules_string_from(rules->profile().start)) return {};

  Prospector prospector(rules, budget, wish);
  Game earlier = game;
  try {
    for (int ply = game.ply(); ply >= 0; --ply) {
      earlier.take_back_to(ply);
      Position position = earlier.position();
      position.quiet_moves = 0;
      if (earlier.outcome() || !rules->check_setup(position)) continue;
      prospector.examine(position, ply > 0 && !earlier.history().back().captures.empty());
    }
  } catch (const BudgetSpent&) {
    return prospector.puzzles();
  }
  return prospector.puzzles();
}

}  // namespace taflhall::core::puzzles
