#include "server/profiles/profiles.hpp"

#include "server/accounts/players.hpp"
#include "server/archive/export.hpp"
#include "server/game/views/card_views.hpp"
#include "server/game_search/game_search.hpp"
#include "server/operations/cursor.hpp"
#include "server/puzzles/solvers.hpp"

namespace taflhall::server {
namespace {

Task<protocol::BySide<protocol::Tally>> tallies_view(store::Database& database,
                                                     const std::string& player,
                                                     const std::string& opponent,
                                                     bool includes_private) {
  return database.read([=](store::Sql& sql) {
    protocol::BySide<protocol::Tally> view;
    for (const auto& [side, tally] :
         game_search::tallies_of(sql, player, opponent, includes_private))
      view[side] = {tally.wins, tally.draws, tally.losses};
    return view;
  });
}

}  // namespace

Profiles::Profiles(Services& services, Rooms& rooms, Ratings& ratings, Vacations& vacations)
    : services_(services), rooms_(rooms), ratings_(ratings), vacations_(vacations) {
  services.operations.add(this, &Profiles::profile);
  services.operations.add(this, &Profiles::records);
}

Task<protocol::Profile> Profiles::profile(const Actor& actor, const protocol::GetProfile& request) {
  protocol::Profile profile = co_await without_ratings(actor, request.player, request.before);
  const std::string& id = profile.player.id;
  const bool is_own = id == actor.player.id;
  profile.ratings = co_await ratings_.standings_of(id, is_own);
  profile.puzzle_ratings = co_await solver_standings(services_, profile.player);
  store::Database& database = services_.store.database;
  profile.by_side = co_await tallies_view(database, id, "", is_own);
  if (!is_own)
    profile.head_to_head =
        co_await tallies_view(database, id, actor.player.id, /*includes_private=*/true);
  if (profile.player.registered)
    profile.vacation_until_ms = co_await vacations_.until_ms_of(profile.player.id);
  co_return profile;
}

Task<protocol::Records> Profiles::records(const Actor& actor, const protocol::GetRecords& request) {
  const protocol::Profile profile = co_await without_ratings(actor, request.player, request.before);
  protocol::Records records{"", profile.next};
  for (const protocol::GameCard& card : profile.games) {
    const GameState game = co_await rooms_.copy_of(card.game, actor);
    const auto write = [&] { return export_record(game); };
    records.text += co_await services_.work.run(actor.address, write);
    records.text += '\n';
  }
  co_await services_.work.pace(actor.address);
  co_return records;
}

Task<protocol::Profile> Profiles::without_ratings(const Actor& actor, const std::string& player,
                                                  const std::optional<std::string>& before) {
  const store::GameIndex::PageRequest page{.before = number_before(before), .limit = games_a_page};
  const store::PlayerRecord found = co_await find_player(services_, player);
  const bool is_own = found.id == actor.player.id;
  const auto games = co_await services_.store.games.finished_games_of(found.id, is_own, page);
  if (games.cards.size() > HeavyWork::light_games) co_await services_.work.pace(actor.address);
  protocol::Profile profile{player_view(found), found.created_ms, {}, card_views(games.cards)};
  if (games.next) profile.next = std::to_string(*games.next);
  co_return profile;
}

}  // namespace taflhall::server
