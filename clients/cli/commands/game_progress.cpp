#include "clients/cli/commands/game_progress.hpp"

#include "clients/cli/view/names.hpp"

namespace taflhall::cli {

using protocol::GameCard;

namespace {

const char* host_presence(const GameCard& card) {
  if (!card.host_online) return "";
  return *card.host_online ? ", host online" : ", host away";
}

}  // namespace

bool is_challenge_to(const protocol::Player& me, const GameCard& card) {
  return card.invited && card.invited->id == me.id;
}

bool is_move_of(const protocol::Player& me, const GameCard& card) {
  if (card.status != protocol::Status::playing || !card.board) return false;
  const auto seat = card.players.find(card.board->turn);
  return seat != card.players.end() && seat->second && seat->second->id == me.id;
}

Span progress_of(const GameCard& card, const protocol::Player& me) {
  if (is_challenge_to(me, card)) return {"challenges you", strong};
  if (is_move_of(me, card)) return {"your move", strong};
  if (card.invited) return {"waiting for " + shown_name(*card.invited)};
  for (const auto& [side, player] : card.players) {
    if (!player) return {side + " seat open" + host_presence(card)};
  }
  if (card.status == protocol::Status::playing && card.board)
    return {card.board->turn + " to move"};
  return {};
}

}  // namespace taflhall::cli
