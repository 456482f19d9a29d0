#include "core/rules/game.hpp"

#include <algorithm>
#include <cassert>

namespace taflhall::core {

Game::Game(SharedRules rules, const Position& start)
    : rules_(std::move(rules)), start_(start), position_(start), recent_keys_{start.key()} {}

MoveList Game::legal_moves() const {
  MoveList moves;
  if (!outcome_) rules_->list_moves(position_, moves);
  return moves;
}

std::optional<Outcome> Game::outcome_after(Move move) const {
  Position next = position_;
  const Effect effect = rules_->play(next, move);
  return judge(next, effect);
}

const Ply& Game::play(Move move) {
  assert(!outcome_ && !rules_->object_to(position_, move));
  const Side side = position_.turn;
  const Effect effect = rules_->play(position_, move);
  outcome_ = judge(position_, effect);
  if (position_.quiet_moves == 0) recent_keys_.clear();
  recent_keys_.push_back(position_.key());
  history_.push_back({side, move, {effect.captures.begin(), effect.captures.end()}});
  return history_.back();
}

void Game::take_back_to(int ply) {
  Game earlier(rules_, start_);
  for (const Ply& kept : history().first(ply)) earlier.play(kept.move);
  *this = std::move(earlier);
}

void Game::overlook_repetition() {
  if (outcome_ && outcome_->reason == Reason::repetition && ply() < move_limit) outcome_.reset();
}

/// `next` is the position after a move that is not yet in the history.
std::optional<Outcome> Game::judge(const Position& next, const Effect& effect) const {
  if (effect.outcome) return effect.outcome;
  const auto occurrences = 1 + static_cast<int>(std::ranges::count(recent_keys_, next.key()));
  if (auto outcome = rules_->stalemate(next, occurrences)) return outcome;
  if (ply() + 1 >= move_limit) return Outcome{std::nullopt, Reason::move_limit};
  return std::nullopt;
}

}  // namespace taflhall::core
