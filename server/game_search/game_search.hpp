#pragma once

#include "server/disk_format/card.hpp"
#include "server/store/game_index.hpp"

/// Finding public games, and each player's score.
///
/// A game is filed under a key for each side: its player or anyone, its variant or any, the side,
/// and how it stands for that side. A search reads one page from each of the few keys that fit it,
/// and merges them. So no mix of filters costs more as the archive grows.
namespace taflhall::game_search {

/// Stored by these letters.
enum class Fate : char {
  waiting = 'o',
  playing = 'p',
  win = 'w',
  loss = 'l',
  draw = 'd',
  no_result = 'n'
};

/// In the transaction that lists the game, and after that. `before` is none for a new one.
void update(store::Sql& sql, const std::optional<stored::Card>& before, const stored::Card& after);

struct Search {
  std::string player;   // an id, or empty for anyone
  std::string variant;  // or empty for any
  std::vector<std::string> sides;
  std::vector<Fate> fates;
  std::optional<std::int64_t> since_ms;  // these two are inclusive, and of the game's creation
  std::optional<std::int64_t> until_ms;
};

/// The newest first.
store::GameIndex::Page find(store::Sql& sql, const Search& search, std::int64_t before,
                            std::int64_t limit);

struct Tally {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;
};

/// Of the games against a person or a bot that were played out, by the player's side. An empty
/// `opponent` is anyone.
stored::BySide<Tally> tallies_of(store::Sql& sql, std::string_view player,
                                 std::string_view opponent, bool includes_private);

}  // namespace taflhall::game_search
