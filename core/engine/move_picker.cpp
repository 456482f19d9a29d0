#include "core/engine/move_picker.hpp"

#include <algorithm>

#include "core/engine/tuning.hpp"

namespace taflhall::core::search {

std::optional<Move> MovePicker::next() {
  while (stage_ != Stage::rest) {
    if (given_ < moves_.size()) return moves_[given_++];
    if (stage_ == Stage::start) {
      add_if_legal(hint_);
      stage_ = Stage::hint;
    } else if (stage_ == Stage::hint) {
      list_favourites();
      stage_ = Stage::favourites;
    } else {
      if (alarm_ != Alarm::must_answer) list_rest();
      stage_ = Stage::rest;
    }
  }
  if (ranking_.empty()) return std::nullopt;
  std::pop_heap(ranking_.begin(), ranking_.end());
  const Move move = moves_[ranking_.back() & 0xFFFF];
  ranking_.pop_back();
  return move;
}

void MovePicker::list_favourites() {
  MoveList listed;
  if (alarm_ == Alarm::must_answer) {
    context_.strategy.list_answers(position_, listed);
  } else {
    context_.strategy.list_forcing(position_, /*with_threats=*/true, listed);
  }
  for (const Move move : listed) {
    if (std::find(moves_.begin(), moves_.end(), move) == moves_.end()) moves_.push_back(move);
  }
  if (alarm_ == Alarm::must_answer) return;
  for (const Move killer : killers_) add_if_legal(killer);
}

void MovePicker::list_rest() {
  const MoveList favourites = moves_;
  SquareSet favoured_squares;
  for (const Move move : favourites) favoured_squares.insert(move.to);
  moves_.clear();
  context_.rules.list_moves(position_, moves_);
  network::MoveRatings ratings;
  const bool is_rated = context_.judge.rates_moves();
  if (is_rated) context_.judge.rate_moves(position_, ratings);
  for (std::size_t place = 0; place < moves_.size(); ++place) {
    const Move move = moves_[place];
    if (favoured_squares.contains(move.to) &&
        std::find(favourites.begin(), favourites.end(), move) != favourites.end())
      continue;
    int merit = context_.history.merit(position_.turn, move);
    if (is_rated)
      merit = std::clamp(ratings.of(move) + merit * tuning::history_weight / 16, -0x7FFF, 0x7FFF);
    ranking_.push_back(merit * 0x10000 + static_cast<std::int32_t>(place));
  }
  std::make_heap(ranking_.begin(), ranking_.end());
}

void MovePicker::add_if_legal(Move move) {
  if (move != Move{} && std::find(moves_.begin(), moves_.end(), move) == moves_.end() &&
      !context_.rules.object_to(position_, move))
    moves_.push_back(move);
}

}  // namespace taflhall::core::search
