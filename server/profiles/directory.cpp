#include "server/profiles/directory.hpp"

#include "server/accounts/player_pages.hpp"
#include "server/accounts/players.hpp"
#include "server/accounts/rights.hpp"
#include "server/game_search/game_search.hpp"

namespace taflhall::server {
namespace {

protocol::Directory read_directory(store::Sql& sql, const PlayerPage& page) {
  const PlayerPage::Found found = page.read(sql);
  protocol::Directory directory{.next = found.next};
  for (const auto& listed : found.players) {
    const store::PlayerRecord& player = listed.player;
    protocol::DirectoryEntry entry{.player = player_view(player),
                                   .created_ms = player.created_ms,
                                   .role = role_view(player.privileges.role)};
    for (const auto& [side, tally] :
         game_search::tallies_of(sql, player.id, "", /*includes_private=*/false))
      entry.games += tally.wins + tally.draws + tally.losses;
    directory.players.push_back(std::move(entry));
  }
  return directory;
}

}  // namespace

PlayerDirectory::PlayerDirectory(Services& services, const OnlinePlayers& online)
    : services_(services), online_(online) {
  services.operations.add(this, &PlayerDirectory::list);
}

Task<protocol::Directory> PlayerDirectory::list(const Actor& /*actor*/,
                                                const protocol::GetPlayers& request) {
  using Among = store::Players::Among;
  const bool is_closed = services_.site.access == protocol::Access::members;
  const PlayerPage page(is_closed ? Among::members : Among::accounts, request.search, request.after,
                        page_size);
  const auto read = [page](store::Sql& sql) { return read_directory(sql, page); };
  protocol::Directory directory = co_await services_.store.database.read(read);
  OnlinePlayers::Ids ids;
  for (const protocol::DirectoryEntry& entry : directory.players) ids.push_back(entry.player.id);
  const auto online = co_await online_.find_online(ids);
  for (protocol::DirectoryEntry& entry : directory.players)
    entry.online = online.contains(entry.player.id);
  co_return directory;
}

}  // namespace taflhall::server
