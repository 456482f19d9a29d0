#include "core/engine/search.hpp"

#include <algorithm>
#include <cassert>

#include "core/engine/move_picker.hpp"

namespace taflhall::core::search {
namespace {

constexpr int infinity = win + 1;
constexpr int threat_plies = 3;       // of quiescence, in which the king may still make a run
constexpr int futility_margin = 110;  // a ply
constexpr std::uint64_t positions_between_polls = 1024;

std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 32)) * 0xD6E8FEB86659FD93;
  value = (value ^ (value >> 32)) * 0xD6E8FEB86659FD93;
  return value ^ (value >> 32);
}

int score_of(const Outcome& outcome, Side side, int ply) {
  if (!outcome.winner) return 0;
  return outcome.winner == side ? win - ply : ply - win;
}

int reduction(int depth, int moves_tried) {
  const auto log = [](int value) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(value)));
  };
  return log(depth) * log(moves_tried) / 5;
}

/// One call of Searcher::search: principal variation search under iterative deepening.
class Run {
 public:
  Run(const Game& game, const Strategy& strategy, Table& table, const Skill& skill,
      const Control& control)
      : game_(game),
        rules_(game.rules()),
        strategy_(strategy),
        table_(table),
        skill_(skill),
        control_(control),
        keys_(game.recent_keys().begin(), game.recent_keys().end()),
        root_place_(keys_.size() - 1) {}

  Finding deepen() {
    list_candidates();
    Finding finding{{candidates_.front().move}};
    for (int depth = 1; depth <= skill_.depth && !is_stopped_; ++depth) {
      search_root(depth, finding);
      finding.positions = positions_;
      may_stop_ = true;
      if (is_stopped_ || (control_.on_depth && !control_.on_depth(finding))) break;
      if (plies_to_end(finding.score).value_or(max_ply) * 2 <= depth ||
          positions_ >= skill_.positions)
        break;
    }
    return finding;
  }

 private:
  struct Candidate {
    Move move;
    int noise;
    int score;
  };

  [[nodiscard]] std::uint64_t dice(const Position& position, Move move) const {
    return scramble(position.key() ^ scramble(control_.seed + std::bit_cast<std::uint32_t>(move)));
  }

  /// People miss a piece that comes from far away more often than one that is near.
  [[nodiscard]] bool overlooks(const Position& position, Move move) const {
    if (skill_.oversight == 0) return false;
    const int length = move.is_placement() ? 2
                                           : std::abs(move.to.file - move.from.file) +
                                                 std::abs(move.to.rank - move.from.rank);
    return static_cast<int>(dice(position, move) % 400) < skill_.oversight * std::min(length, 4);
  }

  void list_candidates() {
    const Position& root = game_.position();
    const MoveList moves = game_.legal_moves();
    for (const Move move : moves) {
      // Nobody overlooks the move that they have been playing for.
      const auto outcome = game_.outcome_after(move);
      const bool wins = outcome && outcome->winner == root.turn;
      const auto noise = static_cast<int>((dice(root, move) >> 32) % (skill_.noise + 1));
      if (wins || !overlooks(root, move)) candidates_.push_back({move, noise, 0});
    }
    if (candidates_.empty()) candidates_.push_back({moves.front(), 0, 0});
  }

  /// The last depth's best move comes first, so even part of a depth is worth having.
  void search_root(int depth, Finding& finding) {
    const Position& root = game_.position();
    int best = -infinity;
    int tried = 0;
    for (Candidate& candidate : candidates_) {
      const int noise = is_forced(best) ? 0 : candidate.noise;
      const int alpha = best - noise;
      int score = infinity;
      if (tried++ > 0) {
        const int reduced = depth > 3 && tried > 4 ? depth - reduction(depth, tried) / 2 : depth;
        score = try_move(root, candidate.move, reduced - 1, 0, alpha, alpha + 1);
      }
      if (score > alpha) score = try_move(root, candidate.move, depth - 1, 0, alpha, infinity);
      if (is_stopped_) return;
      const bool is_better = score > alpha;
      candidate.score = is_better ? infinity + tried : score + noise;
      if (!is_better) continue;
      best = is_forced(score) ? score : score + candidate.noise;
      note_line(0, candidate.move);
      finding = {{lines_[0].begin(), lines_[0].end()}, score, depth};
    }
    std::ranges::stable_sort(candidates_, std::greater(), &Candidate::score);
  }

  /// The score, for the side that makes it, of a move at `ply`.
  int try_move(const Position& position, Move move, int depth, int ply, int alpha, int beta) {
    count_position();
    lines_[ply + 1].clear();
    Position next = position;
    if (const auto outcome = rules_.play(next, move).outcome)
      return score_of(*outcome, position.turn, ply + 1);
    if (depth > 0) table_.prefetch(next.key());
    if (const auto outcome = stalemate(next)) return score_of(*outcome, position.turn, ply + 1);
    keys_.push_back(next.key());
    const int score = next.turn == position.turn ? explore(next, depth, ply + 1, alpha, beta)
                                                 : -explore(next, depth, ply + 1, -beta, -alpha);
    keys_.pop_back();
    return score;
  }

  /// What can be repeated once inside the search can be repeated again, so it counts as final.
  [[nodiscard]] std::optional<Outcome> stalemate(const Position& position) const {
    if (position.quiet_moves < 4) return std::nullopt;
    const std::uint64_t key = position.key();
    const std::size_t span = std::min<std::size_t>(position.quiet_moves, keys_.size());
    int occurrences = 1;
    for (std::size_t back = 4; back <= span; back += 2) {
      const std::size_t place = keys_.size() - back;
      if (keys_[place] == key) occurrences += place > root_place_ ? 2 : 1;
    }
    return rules_.stalemate(position, occurrences);
  }

  int explore(const Position& position, int depth, int ply, int alpha, int beta) {
    const Alarm alarm = strategy_.alarm(position);
    if (alarm == Alarm::can_win) return win - ply - 1;
    if (ply >= max_ply - 2 || is_stopped_) return evaluate(position);
    if (depth <= 0) return quiesce(position, alarm, depth, ply, alpha, beta);

    const bool is_principal = beta - alpha > 1;
    const bool may_prune = !is_principal && alarm == Alarm::none && !is_forced(beta);
    // Evaluating first gives the table's entry time to come from memory.
    const int lead = may_prune ? evaluate(position) - beta : -1;
    const Table::Entry* known = table_.find(position.key());
    const Move hint = known != nullptr ? known->move : Move{};
    if (known != nullptr && known->depth >= depth && !is_principal) {
      const int score = known->score_at(ply);
      if (known->bound != (score >= beta ? Bound::upper : Bound::lower)) return score;
    }
    if (lead >= 0 && is_surely_above(position, lead, depth, ply, beta)) return beta;
    return search_moves(position, alarm, hint, depth, ply, alpha, beta);
  }

  /// Whether the side to move stands so well that it could pass and still be above `beta`.
  bool is_surely_above(const Position& position, int lead, int depth, int ply, int beta) {
    if (ply == passed_at_ + 1 || !strategy_.has_spare_moves(position)) return false;
    if (depth <= 2 && lead >= futility_margin * (depth + 1)) return true;
    if (depth < 2) return false;
    count_position();
    Position passed = position;
    passed.turn = opponent(position.turn);
    passed.quiet_moves = 0;
    const int earlier_pass = std::exchange(passed_at_, ply);
    keys_.push_back(passed.key());
    const int score = -explore(passed, depth - 3 - depth / 4, ply + 1, -beta, 1 - beta);
    keys_.pop_back();
    passed_at_ = earlier_pass;
    return score >= beta;
  }

  int search_moves(const Position& position, Alarm alarm, Move hint, int depth, int ply, int alpha,
                   int beta) {
    const bool is_principal = beta - alpha > 1;
    int best = ply + 2 - win;  // with no answer to the alarm
    Move best_move;
    int tried = 0;
    boost::container::static_vector<Move, 16> failures;
    MovePicker picker(context_, position, alarm, hint, killers_[ply]);
    while (const auto move = picker.next()) {
      if (tried > 0 && overlooks(position, *move)) continue;
      if (picker.is_late() && !is_principal && best > -slowest_win && tried >= 60 * depth) break;
      // A forced answer costs no depth.
      const int full = alarm == Alarm::must_answer && ply < max_ply / 3 ? depth : depth - 1;
      const int reduced =
          picker.is_late() && depth > 2 ? std::max(full - reduction(depth, tried), 1) : full;
      int score = tried == 0 ? infinity : try_move(position, *move, reduced, ply, alpha, alpha + 1);
      if (score > alpha && (tried == 0 || reduced < full || is_principal))
        score = try_move(position, *move, full, ply, alpha, beta);
      if (is_stopped_) return 0;
      ++tried;
      best = std::max(best, score);
      if (score > alpha) {
        alpha = score;
        best_move = *move;
        if (is_principal) note_line(ply, *move);
        if (score >= beta) break;
      }
      if (failures.size() < failures.capacity()) failures.push_back(*move);
    }
    if (best >= beta && best_move != Move{} && alarm == Alarm::none) {
      if (killers_[ply][0] != best_move) killers_[ply] = {best_move, killers_[ply][0]};
      const int bonus = std::min(32 * depth * depth, 2000);
      history_.reward(position.turn, best_move, bonus);
      for (const Move failure : failures) history_.reward(position.turn, failure, -bonus / 4);
    }
    const Bound bound =
        best >= beta ? Bound::lower : (best_move == Move{} ? Bound::upper : Bound::exact);
    table_.store(position.key(), best_move, best, depth, ply, bound);
    return best;
  }

  /// Plays out captures and the king's runs. `depth` counts down from zero.
  int quiesce(const Position& position, Alarm alarm, int depth, int ply, int alpha, int beta) {
    MoveList moves;
    int best = ply + 2 - win;
    if (alarm == Alarm::must_answer) {
      strategy_.list_answers(position, moves);
    } else {
      best = evaluate(position);
      if (best >= beta || depth < -8) return best;
      strategy_.list_forcing(position, depth > -threat_plies, moves);
    }
    for (const Move move : moves) {
      if (alarm == Alarm::none && overlooks(position, move)) continue;
      const int score = try_move(position, move, depth - 1, ply, std::max(alpha, best), beta);
      if (score > std::max(alpha, best) && beta - alpha > 1) note_line(ply, move);
      best = std::max(best, score);
      if (best >= beta) break;
    }
    return best;
  }

  [[nodiscard]] int evaluate(const Position& position) const {
    return std::clamp(strategy_.evaluate(position), -best_guess, best_guess);
  }

  void note_line(int ply, Move move) {
    lines_[ply].assign(1, move);
    lines_[ply].insert(lines_[ply].end(), lines_[ply + 1].begin(), lines_[ply + 1].end());
  }

  void count_position() {
    ++positions_;
    if (!may_stop_) return;
    if (positions_ >= skill_.positions || (positions_ % positions_between_polls == 0 &&
                                           control_.should_stop && control_.should_stop()))
      is_stopped_ = true;
  }

  const Game& game_;
  const Rules& rules_;
  const Strategy& strategy_;
  Table& table_;
  const Skill& skill_;
  const Control& control_;
  History history_;
  MovePicker::Context context_{rules_, strategy_, history_};
  std::vector<Candidate> candidates_;
  std::vector<std::uint64_t>
      keys_;  // of the game's recent positions, and then of the line being searched
  std::size_t root_place_;
  std::array<Killers, max_ply> killers_{};
  std::array<boost::container::static_vector<Move, max_ply>, max_ply> lines_;
  std::uint64_t positions_ = 0;
  int passed_at_ = -2;
  bool may_stop_ = false;  // not before there is a move to give
  bool is_stopped_ = false;
};

}  // namespace

Finding Searcher::search(const Game& game, const Skill& skill, const Control& control) {
  return search(game, *game.rules().strategy(), skill, control);
}

Finding Searcher::search(const Game& game, const Strategy& strategy, const Skill& skill,
                         const Control& control) {
  assert(!game.outcome());
  table_.reset(std::clamp(static_cast<int>(std::bit_width(skill.positions)) - 3, 8, 18));
  Finding finding = Run(game, strategy, table_, skill, control).deepen();
  const auto length = plies_to_end(finding.score);
  if (!length) return finding;

  // The search knows a won position without playing the last moves, which a reader wants to see.
  Game ahead = game;
  for (int ply = 0; ply < *length && !ahead.outcome(); ++ply) {
    if (ply == std::ssize(finding.line))
      finding.line.push_back(Run(ahead, strategy, table_, {.depth = 1}, {}).deepen().line.front());
    ahead.play(finding.line[ply]);
  }
  finding.line.resize(ahead.ply() - game.ply());
  return finding;
}

}  // namespace taflhall::core::search
