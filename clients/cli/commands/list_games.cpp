#include <fmt/format.h>

#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/game_progress.hpp"
#include "clients/cli/commands/hints.hpp"
#include "clients/cli/view/cards.hpp"
#include "clients/cli/view/names.hpp"

namespace taflhall::cli {
namespace {

using protocol::GameCard;

/// Breaks each line that is too long for the window between two of its cells.
Block fitted(const Block& lines) {
  const int width = window_size().columns;
  Block result;
  for (const Line& line : lines) {
    result.emplace_back();
    int used = 0;
    for (const Span& cell : line) {
      if (used > 0 && used + width_of(cell.text) > width) {
        result.push_back(Line{Span{"    "}});
        used = 4;
      }
      result.back().push_back(cell);
      used += width_of(cell.text);
    }
  }
  return result;
}

Block game_section(const char* title, const std::vector<GameCard>& cards,
                   const protocol::Player& me, bool shows_urgency = false) {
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
         {terms_of(card)},
         {card.is_private && !card.listed.value_or(false) ? "private" : "", quiet}});
    if (shows_urgency)
      rows.back().insert(rows.back().begin() + 4, {time_left_of(card, me), offers_of(card, me)});
  }
  Block section{Line{{title, strong}}};
  append(section,
         shows_urgency ? fitted(indented(loosely_tabulated(rows))) : indented(tabulated(rows)));
  section.emplace_back();
  return section;
}

Block own_game_lines(const std::vector<GameCard>& cards, const protocol::Player& me,
                     const Display& display) {
  Block rows;
  for (const GameCard& card : cards) rows.push_back(own_game_row(card, me));
  const Block lines = loosely_tabulated(rows);
  return display.is_watched ? fitted(lines) : lines;
}

std::vector<GameCard> own_games_by_urgency(Session& session) {
  auto cards = session.ask<protocol::Games>(protocol::GetGames{}).games;
  sort_by_urgency(cards, session.welcome().player);
  return cards;
}

}  // namespace

void list_own_games(Session& session, Console& console) {
  const auto cards = own_games_by_urgency(session);
  if (cards.empty()) return console.say("You have no game in progress.");
  console.show(own_game_lines(cards, session.welcome().player, console.display()));
}

void list_own_games_in(Session& session, Console& console, const std::string& tournament) {
  auto cards = own_games_by_urgency(session);
  std::erase_if(cards, [&](const GameCard& card) {
    return !card.tournament || card.tournament->tournament != tournament;
  });
  if (cards.empty()) return;
  for (GameCard& card : cards) card.tournament.reset();  // it need not be named in every row
  console.show({Line{}, Line{{"Your games", strong}}});
  console.show(indented(own_game_lines(cards, session.welcome().player, console.display())));
}

void join_next_game(Session& session, Console& console) {
  for (const GameCard& card : own_games_by_urgency(session)) {
    if (is_move_of(session.welcome().player, card)) return join_game(session, console, card.game);
  }
  console.say("No game is waiting for your move.");
}

void list_games(Session& session, Console& console) {
  auto mine = session.ask<protocol::Games>(protocol::GetGames{}).games;
  auto lobby = session.ask<protocol::Lobby>(protocol::GetLobby{.subscribe = false});
  const auto is_mine = [&](const GameCard& card) {
    return std::ranges::find(mine, card.game, &GameCard::game) != mine.end();
  };
  std::erase_if(lobby.open, is_mine);
  std::erase_if(lobby.live, is_mine);

  const protocol::Player& me = session.welcome().player;
  const auto is_challenge = [&](const GameCard& card) { return is_challenge_to(me, card); };
  std::vector<GameCard> challenges;
  std::ranges::copy_if(mine, std::back_inserter(challenges), is_challenge);
  std::erase_if(mine, is_challenge);
  sort_by_urgency(mine, me);
  console.show(game_section("Challenges", challenges, me));
  // A script counts on the columns that it has always had.
  console.show(game_section("Your games", mine, me, console.display().is_watched));
  console.show(game_section("Open games", lobby.open, me));
  console.show(game_section("Being played", lobby.live, me));
  console.say(fmt::format("You are {} on {}: {} open, {} being played, {} online.", shown_name(me),
                          session.settings().server.url(), lobby.totals.open, lobby.totals.live,
                          lobby.totals.online));
  const std::string program = program_for(session.settings());
  if (!challenges.empty()) {
    return console.show(
        {Line{{fmt::format("To answer a challenge: {} join|decline ID", program), quiet}}});
  }
  const bool is_empty = mine.empty() && lobby.open.empty() && lobby.live.empty();
  console.show({Line{{is_empty ? fmt::format("No games yet. Start one: {} new", program)
                               : fmt::format("To join or watch one: {} join|watch ID", program),
                      quiet}}});
}

}  // namespace taflhall::cli
