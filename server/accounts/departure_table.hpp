#pragma once

#include "server/store/store.hpp"

namespace taflhall::server {

/// The players who are banned or whose account is closed, until their games have been seen to.
class DepartureTable {
 public:
  static constexpr std::int64_t max_games = 200;

  struct Departure {
    std::string player;
    bool is_closed = false;
    /// What is still to be ended, up to `max_games`: their waiting games, the challenges to them
    /// and, if the account is closed, the games that they are playing.
    std::vector<std::string> games;
  };

  explicit DepartureTable(store::Store& store)
      : database_(store.database), players_(store.players) {}

  Task<std::vector<Departure>> unfinished(std::int64_t limit);

  /// Does nothing, and answers false, if any game is left but the `damaged`, which cannot be ended.
  /// Otherwise it erases what remains of a closed account.
  Task<bool> finish(std::string player, std::vector<std::string> damaged);

  // These run in the transaction that changes the player's standing.
  static void begin(store::Sql& sql, std::string_view player);
  static void forget(store::Sql& sql, std::string_view player);

 private:
  store::Database& database_;
  const store::Players& players_;
};

}  // namespace taflhall::server
