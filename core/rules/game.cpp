#include "core/rules/game.hpp"

#include <algorithm>
#include <cassert>

namespace taflhall::core {

Game::Game(SharedRules rules, const Position& start)
    : rules_(std::move(rules)), start_(start), position_(start), keys_{start.key()} {}

MoveList Game::legal_moves() const {
  MoveList moves;
  if (!outcome_) rules_->list_moves(position_, moves);
  return moves;
}

std::optional<Outcome> Game::outcome_after(Move move) const {
  __builtin_prefetch(recent_keys().data());  // in a busy server they have left the cache
  Position next = position_;
  const Effect effect = rules_->play(next, move);
  return judge(next, effect);
}

const Ply& Game::play(Move move) {
  assert(!outcome_ && !rules_->object_to(position_, move));
  const Side side = position_.turn;
  const bool continues = position_.is_mid_turn();
  const Effect effect = rules_->play(position_, move);
  outcome_ = judge(position_, effect);
  if (position_.quiet_moves == 0) first_recent_key_ = keys_.size();
  keys_.push_back(position_.key());
  history_.push_back({side, move, {effect.captures.begin(), effect.captures.end()}, continues});
  if (ply() % plies_a_checkpoint == 0) checkpoints_.push_back({position_, first_recent_key_});
  return history_.back();
}

void Game::take_back_to(int ply) {
  if (ply == this->ply()) return;
  checkpoints_.resize(ply / plies_a_checkpoint);
  const int kept = ply - ply % plies_a_checkpoint;
  const std::vector<Ply> again(history_.begin() + kept, history_.begin() + ply);
  position_ = checkpoints_.empty() ? start_ : checkpoints_.back().position;
  first_recent_key_ = checkpoints_.empty() ? 0 : checkpoints_.back().first_recent_key;
  history_.resize(kept);
  keys_.resize(kept + 1);
  outcome_.reset();
  for (const Ply& played : again) {
    overlook_repetition();  // as it must have been, for this move to follow
    play(played.move);
  }
}

void Game::overlook_repetition() {
  if (outcome_ && outcome_->reason == Reason::repetition && ply() < move_limit) outcome_.reset();
}

/// `next` is the position after a move that is not yet in the history.
std::optional<Outcome> Game::judge(const Position& next, const Effect& effect) const {
  if (effect.outcome) return effect.outcome;
  const auto occurrences = 1 + static_cast<int>(std::ranges::count(recent_keys(), next.key()));
  if (auto outcome = rules_->stalemate(next, occurrences)) return outcome;
  if (ply() + 1 >= move_limit) return Outcome{std::nullopt, Reason::move_limit};
  return std::nullopt;
}

}  // namespace taflhall::core
