#include "server/lobby/game_lists.hpp"

#include <algorithm>

#include "server/disk_format/json.hpp"
#include "server/game/views/card_views.hpp"

namespace taflhall::server {

GameLists::GameLists(Services& services, const OnlinePlayers& online, Rooms& rooms)
    : games_(services.store.games), work_(services.work), online_(online), rooms_(rooms) {
  services.operations.add(this, &GameLists::own_games);
  services.operations.add(this, &GameLists::tv);
}

Task<protocol::Games> GameLists::own_games(const Actor& actor,
                                           const protocol::GetGames& /*request*/) {
  auto cards = co_await games_.challenges_to(actor.player.id, max_challenges_listed);
  const auto own =
      co_await games_.unfinished_games_of(actor.player.id, Rooms::max_unfinished_by_player);
  cards.insert(cards.end(), own.begin(), own.end());
  protocol::Games reply;
  if (cards.size() > HeavyWork::light_games) co_await work_.pace(actor.address);
  const command::Read asker{actor.player.id, actor.address};
  reply.games = co_await rooms_.add_boards(card_views(cards), asker);
  co_return reply;
}

Task<protocol::Tv> GameLists::tv(const Actor& /*actor*/, const protocol::GetTv& /*request*/) {
  const auto cards = stored::parse_cards(co_await games_.strongest_live(tv_candidates));
  OnlinePlayers::Ids players;
  for (const auto& card : cards) {
    for (const auto& [side, player] : card.players) players.push_back(player ? player->id : "");
  }
  const auto online = co_await online_.find_online(players);
  const auto is_there = [&](const auto& seat) {
    return seat.second && (seat.second->computer || online.contains(seat.second->id));
  };
  for (const auto& card : cards) {
    if (std::ranges::all_of(card.players, is_there)) co_return {card.game};
  }
  co_return {};
}

}  // namespace taflhall::server
