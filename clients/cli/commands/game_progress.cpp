#include "clients/cli/commands/game_progress.hpp"

#include <algorithm>
#include <limits>

#include "clients/cli/view/cards.hpp"
#include "clients/cli/view/clock_text.hpp"
#include "clients/cli/view/names.hpp"

namespace taflhall::cli {

using protocol::GameCard;

namespace {

const char* host_presence(const GameCard& card) {
  if (!card.host_online) return "";
  return *card.host_online ? ", host online" : ", host away";
}

bool is_side_of(const protocol::Player& me, const GameCard& card, const std::string& side) {
  const auto seat = card.players.find(side);
  return seat != card.players.end() && seat->second && seat->second->id == me.id;
}

bool has_offer_to(const protocol::Player& me, const GameCard& card) {
  return card.offers && std::ranges::any_of(*card.offers, [&](const auto& offer) {
           return !is_side_of(me, card, offer.second);
         });
}

std::string opponent_of(const GameCard& card, const protocol::Player& me) {
  if (card.local.value_or(false)) return players_of(card);
  for (const auto& [side, player] : card.players) {
    if (player && player->id != me.id) return shown_name(*player);
  }
  return {};
}

}  // namespace

bool is_challenge_to(const protocol::Player& me, const GameCard& card) {
  return card.invited && card.invited->id == me.id;
}

bool is_move_of(const protocol::Player& me, const GameCard& card) {
  if (card.status != protocol::Status::playing || !card.board) return false;
  if (card.local.value_or(false)) return false;  // nobody is kept waiting
  return is_side_of(me, card, card.board->turn);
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

Span time_left_of(const GameCard& card, const protocol::Player& me) {
  using std::chrono::milliseconds;
  if (!card.due_ms) return {};
  const bool is_away =
      card.on_vacation && card.board && std::ranges::count(*card.on_vacation, card.board->turn) > 0;
  if (is_away) return {"on vacation", quiet};
  const auto now = std::chrono::floor<milliseconds>(std::chrono::system_clock::now());
  return {time_text(milliseconds(*card.due_ms) - now.time_since_epoch()) + " left",
          is_move_of(me, card) ? Style{} : quiet};
}

Span offers_of(const GameCard& card, const protocol::Player& me) {
  if (!card.offers) return {};
  std::string text;
  for (const auto& [what, side] : *card.offers) {
    if (!text.empty()) text += ", ";
    text += is_side_of(me, card, side) ? "you offer a " + what : what + " offered";
  }
  return {text, has_offer_to(me, card) ? strong : quiet};
}

Line own_game_row(const GameCard& card, const protocol::Player& me) {
  Line row{{card.game},         progress_of(card, me),   time_left_of(card, me),
           offers_of(card, me), {opponent_of(card, me)}, {variant_of(card), quiet}};
  if (card.tournament) row.push_back({card.tournament->name, quiet});
  return row;
}

Block loosely_tabulated(Block rows) {
  constexpr std::ptrdiff_t columns = 3;
  const auto is_empty = [](const Span& cell) { return cell.text.empty(); };
  Block tails;
  for (Line& row : rows) {
    row.erase(std::remove_if(row.begin() + columns, row.end(), is_empty), row.end());
    const auto tail = row.begin() + std::min<std::ptrdiff_t>(std::ssize(row), columns + 1);
    tails.emplace_back(tail, row.end());
    row.erase(tail, row.end());
  }
  Block lines = tabulated(std::move(rows));
  for (std::size_t n = 0; n < lines.size(); ++n) {
    for (const Span& cell : tails[n]) lines[n].push_back(Span{"  " + cell.text, cell.style});
  }
  return lines;
}

void sort_by_urgency(std::vector<GameCard>& cards, const protocol::Player& me) {
  std::ranges::stable_sort(cards, {}, [&](const GameCard& card) {
    const bool is_mine = is_move_of(me, card);
    return std::tuple(!is_challenge_to(me, card), !is_mine, !is_mine && !has_offer_to(me, card),
                      card.due_ms.value_or(std::numeric_limits<std::int64_t>::max()));
  });
}

}  // namespace taflhall::cli
