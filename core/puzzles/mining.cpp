#include "core/puzzles/mining.hpp"

#include <map>

#include "core/puzzles/composer.hpp"
#include "core/puzzles/shipped.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::core::puzzles {
namespace {

constexpr int too_lopsided_for_gain = 900;

/// From 1 MiB for the usual budget, up to 16 MiB.
int table_bits_for(const Budget& budget) {
  return std::clamp(static_cast<int>(std::bit_width(budget.positions)) - 8, 10, 20);
}

/// Picks out the positions that are worth a proof, and keeps the longest puzzle of each goal.
class Prospector {
 public:
  Prospector(const SharedRules& rules, const Budget& budget, const Wish& wish)
      : rules_(rules),
        wish_(wish),
        meter_(budget),
        prover_(*rules, meter_, table_bits_for(budget)),
        adviser_(meter_),
        composer_(rules, prover_, adviser_) {}

  void examine(Position position) {
    const bool follows_capture =
        position.quiet_moves == 0 && position.hand == PerSide<std::uint8_t>{};
    position.quiet_moves = 0;
    if (!rules_->check_setup(position)) return;
    const Game game(rules_, position);
    if (position.hand == PerSide<std::uint8_t>{} && wants_any(Goal::save, position.turn))
      keep(composer_.save(position));
    const bool wants_gain = wants_any(Goal::gain, position.turn);
    if (!wants_gain && !wants_any(Goal::win, position.turn)) return;
    const search::Finding finding = look_at(game);
    if (finding.score >= search::slowest_win) {
      const int win_in = (search::win - finding.score + 1) / 2;
      if (wants(Goal::win, win_in, position)) keep(composer_.attack(position, Goal::win, win_in));
    } else if (wants_gain && std::abs(finding.score) < too_lopsided_for_gain) {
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

  /// Few positions are worth more than a glance: those in which a long win may be hiding.
  search::Finding look_at(const Game& game) {
    const Position& position = game.position();
    const bool has_king = position.board.holds(position.turn, position.board.king());
    search::Finding finding = adviser_.glance(game, 300);
    const int at_first = finding.score;
    if (search::is_forced(at_first) || at_first < (has_king ? 600 : 1200) ||
        !wants_any(Goal::win, position.turn))
      return finding;
    finding = adviser_.glance(game, 2500);
    const bool is_rising = !search::is_forced(finding.score) && finding.score > at_first + 200;
    return is_rising && wants(Goal::win, most_moves, position) ? adviser_.ponder(game) : finding;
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
    // A glance misses most forks, and the prover finds them as cheaply.
    if (longest == 0 && wants(Goal::gain, 2, position) && !prover_.forces(aim, position, 1))
      keep(composer_.attack(position, Goal::gain, 2));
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
  std::map<Goal, Puzzle> found_;
};

}  // namespace

std::vector<Puzzle> mine(const Game& game, const Budget& budget, const Wish& wish) {
  const std::string& variant = game.profile().id;
  if (std::ranges::count(shipped_variants, variant) == 0) return {};
  // A stored game may have been played under what the preset used to be.
  const SharedRules rules = find_preset(variant);
  if (rules->rules_string() != game.rules().rules_string_from(rules->profile().start)) return {};

  std::vector<Position> positions;
  Game replay(rules, game.start());
  for (const Ply& ply : game.history()) {
    replay.overlook_repetition();
    positions.push_back(replay.position());
    replay.play(ply.move);
  }
  if (!game.outcome()) positions.push_back(game.position());
  return mine(rules, positions, budget, wish);
}

std::vector<Puzzle> mine(const SharedRules& rules, std::span<const Position> positions,
                         const Budget& budget, const Wish& wish) {
  Prospector prospector(rules, budget, wish);
  try {
    for (std::size_t left = positions.size(); left > 0; --left)
      prospector.examine(positions[left - 1]);
  } catch (const BudgetSpent&) {
    return prospector.puzzles();
  }
  return prospector.puzzles();
}

}  // namespace taflhall::core::puzzles
