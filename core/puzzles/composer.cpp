#include "core/puzzles/composer.hpp"

#include "core/puzzles/difficulty.hpp"
#include "core/puzzles/identity.hpp"
#include "core/puzzles/proof/proof.hpp"
#include "core/puzzles/themes.hpp"
#include "core/puzzles/threats.hpp"

namespace taflhall::core::puzzles {
namespace {

constexpr int clear_margin = 40;  // between the best move and the next
constexpr int hopeless = -450;    // a game at this score is not worth saving
constexpr int overwhelming = 1750;
constexpr std::size_t defences_to_try = 4;

Game game_so_far(const Puzzle& puzzle) {
  return puzzle.game_at(static_cast<int>(puzzle.solution.size()));
}

/// A ring or a fort that is ready could always wait, but seeing it is the whole puzzle.
bool closes_formation(const Game& game, Move move) {
  const auto outcome = game.outcome_after(move);
  return outcome && (outcome->reason == Reason::encircled || outcome->reason == Reason::exit_fort);
}

bool stands_out(Goal goal, const search::Finding& finding) {
  if (finding.alternatives.empty()) return false;
  const int next_best = finding.alternatives.front().score;
  if (goal == Goal::win) return finding.score >= search::slowest_win && next_best < overwhelming;
  return finding.score > hopeless && finding.score < overwhelming &&
         finding.score - next_best >= clear_margin;
}

}  // namespace

std::optional<Puzzle> Composer::attack(const Position& position, Goal goal, int moves) {
  Puzzle puzzle{.rules = rules_, .position = position, .goal = goal};
  if (!extend(puzzle, moves) || !is_proved(puzzle, prover_)) return std::nullopt;
  return puzzle;
}

/// The solver's next move, and the engine's reply to it if it was asked. Empty if none will do.
std::vector<Move> Composer::next_move(const Puzzle& puzzle, int left) {
  const Game game = game_so_far(puzzle);
  const Aim aim = aim_of(puzzle);
  // Once a win is under way there is nearly always a slower one too, so the engine is not asked.
  const bool is_under_way = puzzle.goal == Goal::win && !puzzle.solution.empty();
  if (is_under_way || left <= 2) {
    auto moves = prover_.good_moves(aim, game.position(), left, is_under_way && left == 1 ? 1 : 2);
    if (moves.size() != 1) return {};
    if (is_under_way || closes_formation(game, moves.front())) return moves;
  }
  const search::Finding finding = adviser_.ponder(game);
  const bool works = stands_out(puzzle.goal, finding) &&
                     prover_.forces_after(aim, game.position(), finding.line.front(), left);
  return works ? finding.line : std::vector<Move>();
}

/// Adds the solver's `left` moves and the replies, or else leaves the solution as it was.
bool Composer::extend(Puzzle& puzzle, int left) {
  const std::vector<Move> line = next_move(puzzle, left);
  if (line.empty()) return false;
  std::vector<Move>& solution = puzzle.solution;
  solution.push_back(line.front());
  if (left == 1) return true;
  const Move advised = line.size() > 1 ? line[1] : Move{};
  for (const Move reply : longest_defences(puzzle, left - 1, advised)) {
    solution.push_back(reply);
    if (extend(puzzle, left - 1)) return true;
    solution.pop_back();
  }
  solution.pop_back();
  return false;
}

/// A few of the replies that make the solver use all the moves `left`, the most natural first.
std::vector<Move> Composer::longest_defences(const Puzzle& puzzle, int left, Move advised) {
  const Game game = game_so_far(puzzle);
  const Aim aim = aim_of(puzzle);
  const Square landed = puzzle.solution.back().to;
  std::vector<std::pair<std::array<int, 5>, Move>> ranked;
  for (const Move reply : game.legal_moves()) {
    if (game.outcome_after(reply) || prover_.forces_after(aim, game.position(), reply, left - 1))
      continue;
    const Position next = after(*rules_, game.position(), reply);
    const Threats threats = threats_of(*rules_, next, aim.side);
    const int distance =
        std::abs(reply.to.file - landed.file) + std::abs(reply.to.rank - landed.rank);
    // Where all is lost the engine has no preference, but a person still parries something.
    const bool is_advised = puzzle.goal == Goal::gain && reply == advised;
    ranked.push_back(
        {{is_advised ? 0 : 1, threats.wins, lead_of(aim.side, next), threats.victims, distance},
         reply});
  }
  std::ranges::sort(ranked);
  std::vector<Move> replies;
  for (const auto& [rank, reply] :
       std::span(ranked).first(std::min(ranked.size(), defences_to_try)))
    replies.push_back(reply);
  return replies;
}

std::optional<Move> Composer::only_save(const Game& game) {
  if (game.outcome() || game.legal_moves().size() < 3) return std::nullopt;
  const Aim danger = Aim::win(opponent(game.position().turn));
  const auto saves = prover_.good_moves(danger, game.position(), save_horizon, 2);
  if (saves.size() != 1 || game.outcome_after(saves.front())) return std::nullopt;
  return saves.front();
}

std::optional<Puzzle> Composer::save(const Position& position) {
  Puzzle puzzle{.rules = rules_, .position = position, .goal = Goal::save};
  Game game = puzzle.game_at(0);
  std::optional<Puzzle> longest;
  while (const auto move = only_save(game)) {
    game.play(*move);
    puzzle.solution.push_back(*move);
    // Going round in a circle is no new question.
    if (std::ranges::count(game.recent_keys(), game.position().key()) > 1) break;
    if (!is_proved(puzzle, prover_)) break;
    const search::Finding reply = adviser_.ponder(game);
    if (-reply.score <= hopeless) return std::nullopt;
    longest = puzzle;
    if (puzzle.moves() == most_moves) break;
    game.play(reply.line.front());
    puzzle.solution.push_back(reply.line.front());
    if (game.position().key() == position.key()) break;
  }
  return longest;
}

void Composer::describe(Puzzle& puzzle) {
  puzzle.id = id_of(rules_->profile(), puzzle.position);
  puzzle.themes = themes_of(puzzle, prover_);
  puzzle.difficulty = difficulty_of(puzzle);
}

}  // namespace taflhall::core::puzzles
