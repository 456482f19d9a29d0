#include "core/engine/tree.hpp"

#include <algorithm>

#include "core/endings/probe.hpp"
#include "core/engine/tuning.hpp"

namespace taflhall::core::search {
namespace {

constexpr int threat_plies = 3;  // of quiescence, in which the king may still make a run
constexpr std::uint64_t positions_between_polls = 1024;

int score_of(const Outcome& outcome, Side side, int ply) {
  if (!outcome.winner) return 0;
  return outcome.winner == side ? win - ply : ply - win;
}

int score_of(const endings::Verdict& verdict, int ply) {
  if (verdict.result == endings::Result::draw) return 0;
  const int score = std::max(win - ply - verdict.plies, slowest_win);
  return verdict.result == endings::Result::win ? score : -score;
}

/// For moves that are ordered by their history alone.
int cautious_reduction(int depth, int tried) {
  const auto log = [](int value) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(value)));
  };
  return log(depth) * log(tried) / 5;
}

/// Sixteen times the natural logarithm, near enough, and the same on every machine.
int log_in_sixteenths(int value) {
  const int whole = static_cast<int>(std::bit_width(static_cast<unsigned>(value | 1))) - 1;
  return (16 * whole + (16 * value >> whole) - 15) * 7 / 10;
}

/// In sixteenths of a ply, for moves that a network has ordered.
int bold_reduction(int depth, int tried) {
  return tuning::least_reduction +
         log_in_sixteenths(depth) * log_in_sixteenths(tried + 1) * tuning::reduction_growth / 1024;
}

}  // namespace

Tree::Tree(const Task& task, const Control& control)
    : task_(task),
      rules_(task.game.rules()),
      strategy_(task.knowledge.strategy),
      control_(control),
      judge_(rules_, strategy_, task.knowledge.network),
      knows_endings_(judge_.rates_moves() && rules_.profile().family.has_hands),
      keys_(task.game.recent_keys().begin(), task.game.recent_keys().end()),
      root_place_(keys_.size() - 1) {}

std::uint64_t Tree::dice(const Position& position, Move move) const {
  return scramble(position.key() ^ scramble(control_.seed + std::bit_cast<std::uint32_t>(move)));
}

/// People miss a piece that comes from far away more often than one that is near.
bool Tree::overlooks(const Position& position, Move move) const {
  const int oversight = task_.skill.oversight;
  if (oversight == 0) return false;
  const int length = move.is_placement() ? 2
                                         : std::abs(move.to.file - move.from.file) +
                                               std::abs(move.to.rank - move.from.rank);
  return static_cast<int>(dice(position, move) % 400) < oversight * std::min(length, 4);
}

int Tree::try_move(const Position& position, Move move, int depth, int ply, int alpha, int beta) {
  count_position();
  lines_[ply + 1].clear();
  Position next = position;
  if (const auto outcome = rules_.play(next, move).outcome)
    return score_of(*outcome, position.turn, ply + 1);
  if (depth > 0) task_.table.prefetch(next.key() ^ task_.salt);
  if (const auto outcome = stalemate(next)) return score_of(*outcome, position.turn, ply + 1);
  keys_.push_back(next.key());
  const int score = next.turn == position.turn ? explore(next, depth, ply + 1, alpha, beta)
                                               : -explore(next, depth, ply + 1, -beta, -alpha);
  keys_.pop_back();
  return score;
}

/// What can be repeated once inside the search can be repeated again, so it counts as final.
std::optional<Outcome> Tree::stalemate(const Position& position) const {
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

int Tree::explore(const Position& position, int depth, int ply, int alpha, int beta) {
  const Alarm alarm = strategy_.alarm(position);
  if (alarm == Alarm::can_win) return win - ply - 1;
  if (const auto verdict = knows_endings_ ? endings::probe(rules_, position) : std::nullopt)
    return score_of(*verdict, ply);
  if (ply >= max_ply - 2 || is_stopped_) return judge_.evaluate(position);
  if (depth <= 0) return quiesce(position, alarm, depth, ply, alpha, beta);

  const bool is_principal = beta - alpha > 1;
  const bool may_prune = !is_principal && alarm == Alarm::none && !is_forced(beta);
  // Evaluating first gives the table's entry time to come from memory.
  const Node node{position, alarm, depth, ply, may_prune ? judge_.evaluate(position) - beta : -1};
  const auto known = task_.table.find(position.key() ^ task_.salt);
  if (known && known->depth >= depth && !is_principal) {
    const int score = known->score_at(ply);
    if (known->bound() != (score >= beta ? Bound::upper : Bound::lower)) return score;
  }
  if (node.lead >= 0 && is_surely_above(node, beta)) return beta;
  return search_moves(node, known ? known->move : Move{}, alpha, beta);
}

/// Whether the side to move stands so well that it could pass and still be above `beta`.
bool Tree::is_surely_above(const Node& node, int beta) {
  const auto& [position, alarm, depth, ply, lead] = node;
  if (ply == passed_at_ + 1 || !strategy_.has_spare_moves(position)) return false;
  if (judge_.rates_moves() ? depth <= 4 && lead >= tuning::safe_lead * depth
                           : depth <= 2 && lead >= 110 * (depth + 1))
    return true;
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

int Tree::most_late_moves(const Node& node) const {
  if (!judge_.rates_moves()) return 60 * node.depth;
  const int most = tuning::late_moves + tuning::late_moves_more * node.depth * node.depth / 4;
  return node.lead < -tuning::hopeless_lag * (node.depth + 1) ? most / 3 : most;
}

int Tree::reduction(const Node& node, int tried, bool is_principal) const {
  if (!judge_.rates_moves())
    return node.depth > 2 ? std::min(cautious_reduction(node.depth, tried), node.depth - 2) : 0;
  const int sixteenths =
      bold_reduction(node.depth, tried) - (is_principal ? tuning::principal_relief : 0);
  return std::clamp(sixteenths / 16, 0, std::max(node.depth - 2, 0));
}

int Tree::root_reduction(int depth, int tried) const {
  if (!judge_.rates_moves())
    return depth > 3 && tried > 3 ? cautious_reduction(depth, tried + 1) / 2 : 0;
  return std::clamp((bold_reduction(depth, tried) - tuning::root_relief) / 16, 0, depth - 1);
}

int Tree::search_moves(const Node& node, Move hint, int alpha, int beta) {
  const auto& [position, alarm, depth, ply, lead] = node;
  const bool is_principal = beta - alpha > 1;
  const int most_late = most_late_moves(node);
  int best = ply + 2 - win;  // with no answer to the alarm
  Move best_move;
  int tried = 0;
  int late = 0;
  boost::container::static_vector<Move, 16> failures;
  MovePicker picker(context_, position, alarm, hint, killers_[ply]);
  while (const auto move = picker.next()) {
    if (tried > 0 && overlooks(position, *move)) continue;
    if (picker.is_late() && !is_principal && best > -slowest_win && late++ >= most_late) break;
    // A forced answer costs no depth.
    const int full = alarm == Alarm::must_answer && ply < max_ply / 3 ? depth : depth - 1;
    const int reduced = picker.is_late() ? full - reduction(node, tried, is_principal) : full;
    int score = tried == 0 ? infinity : try_move(position, *move, reduced, ply, alpha, alpha + 1);
    if (score > alpha && tried > 0 && reduced < full && is_principal)
      score = try_move(position, *move, full, ply, alpha, alpha + 1);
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
  if (best >= beta && best_move != Move{} && alarm == Alarm::none)
    reward(node, best_move, {failures.data(), failures.size()});
  const Bound bound =
      best >= beta ? Bound::lower : (best_move == Move{} ? Bound::upper : Bound::exact);
  task_.table.store(position.key() ^ task_.salt, best_move, best, depth, ply, bound);
  return best;
}

void Tree::reward(const Node& node, Move refutation, std::span<const Move> failures) {
  Killers& killers = killers_[node.ply];
  if (killers[0] != refutation) killers = {refutation, killers[0]};
  const int bonus =
      std::min((judge_.rates_moves() ? tuning::history_bonus : 32) * node.depth * node.depth, 2000);
  history_.reward(node.position.turn, refutation, bonus);
  for (const Move failure : failures) history_.reward(node.position.turn, failure, -bonus / 4);
}

/// Plays out captures and the king's runs. `depth` counts down from zero.
int Tree::quiesce(const Position& position, Alarm alarm, int depth, int ply, int alpha, int beta) {
  MoveList moves;
  int best = ply + 2 - win;
  if (alarm == Alarm::must_answer) {
    strategy_.list_answers(position, moves);
  } else {
    best = judge_.evaluate(position);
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

void Tree::note_line(int ply, Move move) {
  lines_[ply].assign(1, move);
  lines_[ply].insert(lines_[ply].end(), lines_[ply + 1].begin(), lines_[ply + 1].end());
}

std::vector<Move> Tree::line_after(Move first) const {
  std::vector<Move> line{first};
  line.insert(line.end(), lines_[1].begin(), lines_[1].end());
  return line;
}

void Tree::count_position() {
  ++positions_;
  if (!may_stop_) return;
  if (positions_ >= task_.skill.positions ||
      (positions_ % positions_between_polls == 0 && control_.should_stop && control_.should_stop()))
    is_stopped_ = true;
}

}  // namespace taflhall::core::search
