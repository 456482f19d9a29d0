#include <fmt/format.h>

#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/hints.hpp"
#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {
namespace {

using protocol::GameCard;

std::string players_of(const GameCard& card) {
  std::vector<std::string> names;
  for (const auto& [side, player] : card.players) {
    if (player) names.push_back(player->name);
  }
  return fmt::to_string(fmt::join(names, " v "));
}

std::string variant_of(const GameCard& card) {
  if (!card.custom) return card.variant;
  return fmt::format("{} ({})", card.custom->name, custom_label(*card.custom));
}

Span progress_of(const GameCard& card, const protocol::Player& me) {
  for (const auto& [side, player] : card.players) {
    if (!player) return {side + " seat open"};
    if (card.status == protocol::Status::playing && card.board && card.board->turn == side) {
      if (player->id == me.id) return {"your move", strong};
      return {side + " to move"};
    }
  }
  return {};
}

Block game_section(const char* title, const std::vector<GameCard>& cards,
                   const protocol::Player& me) {
  if (cards.empty()) return {};
  Block rows;
  for (const GameCard& card : cards) {
    const bool has_moves = card.board && card.board->last;
    rows.push_back(
        {{card.game},
         {variant_of(card)},
         {players_of(card)},
         progress_of(card, me),
         {has_moves ? fmt::format("{}. {}", card.board->ply, card.board->last->move) : "", quiet},
         {card.is_private ? "private" : "", quiet}});
  }
  Block section{Line{{title, strong}}};
  append(section, indented(tabulated(std::move(rows))));
  section.emplace_back();
  return section;
}

}  // namespace

void list_games(Session& session, Console& console) {
  const auto mine = session.ask<protocol::Games>(protocol::GetGames{}).games;
  auto lobby = session.ask<protocol::Lobby>(protocol::GetLobby{.subscribe = false});
  const auto is_mine = [&](const GameCard& card) {
    return std::ranges::find(mine, card.game, &GameCard::game) != mine.end();
  };
  std::erase_if(lobby.open, is_mine);
  std::erase_if(lobby.live, is_mine);

  const protocol::Player& me = session.welcome().player;
  console.show(game_section("Your games", mine, me));
  console.show(game_section("Open games", lobby.open, me));
  console.show(game_section("Being played", lobby.live, me));
  console.say(fmt::format("You are {} on {}: {} open, {} being played, {} online.", me.name,
                          session.settings().server.url(), lobby.totals.open, lobby.totals.live,
                          lobby.totals.online));
  const std::string program = program_for(session.settings());
  const bool is_empty = mine.empty() && lobby.open.empty() && lobby.live.empty();
  console.show({Line{{is_empty ? fmt::format("No games yet. Start one: {} new", program)
                               : fmt::format("To join or watch one: {} join|watch ID", program),
                      quiet}}});
}

}  // namespace taflhall::cli
