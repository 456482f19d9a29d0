#include "core/puzzles/refutation.hpp"

#include "core/puzzles/adviser.hpp"
#include "core/puzzles/proof/proof.hpp"
#include "core/puzzles/threats.hpp"

namespace taflhall::core::puzzles {
namespace {

/// How the side to move wins within `save_horizon`, against the reply that parries most. Empty if
/// it cannot.
std::vector<Move> winning_line(Game game, Prover& prover) {
  static_assert(save_horizon == 2);
  const Rules& rules = game.rules();
  const Aim aim = Aim::win(game.position().turn);
  if (auto at_once = prover.good_moves(aim, game.position(), 1, 1); !at_once.empty())
    return at_once;
  std::vector<Move> line = prover.good_moves(aim, game.position(), 2, 1);
  if (line.empty()) return line;
  game.play(line.back());
  if (!game.outcome() && game.position().turn != aim.side) {
    line.push_back(std::ranges::min(game.legal_moves(), {}, [&](Move reply) {
      if (game.outcome_after(reply)) return max_squares;
      return threats_of(rules, after(rules, game.position(), reply), aim.side).wins;
    }));
    game.play(line.back());
  }
  if (!game.outcome()) line.push_back(prover.good_moves(aim, game.position(), 1, 1).at(0));
  return line;
}

}  // namespace

Refutation refute(const Puzzle& puzzle, int ply, Move move, const Budget& budget) {
  using Kind = Refutation::Kind;
  Game game = puzzle.game_at(ply);
  game.play(move);
  constexpr std::array kinds{Kind::lets_off, Kind::loses, Kind::gains_nothing};
  Refutation refutation{kinds[static_cast<std::size_t>(puzzle.goal)]};
  if (const auto& outcome = game.outcome())
    return {outcome->winner == opponent(puzzle.solver()) ? Kind::loses : refutation.kind};

  Meter meter(budget);
  Prover prover(*puzzle.rules, meter);
  refutation.line = {game.legal_moves().front()};
  try {
    if (auto line = winning_line(game, prover); !line.empty()) return {Kind::loses, line};
    refutation.line = Adviser(meter).ponder(game).line;
    refutation.line.resize(1);
    const Aim aim = aim_of(puzzle);
    const int left = puzzle.moves() - ply / 2 - 1;
    if (!prover.forces_after(aim, game.position(), refutation.line.front(), left))
      return refutation;
    // The engine's choice may be the better move, but it does not show what went wrong.
    if (auto holding = prover.good_moves(aim, game.position(), left, 1); !holding.empty())
      refutation.line = holding;
  } catch (const BudgetSpent&) {
    return refutation;
  }
  return refutation;
}

}  // namespace taflhall::core::puzzles
