#pragma once

#include <array>
#include <limits>

#include "server/store/database.hpp"

namespace taflhall::store {

/// How a game appears in lists.
struct Listing {
  std::string status;  // "waiting", "playing" or "over"
  bool is_private = false;
  std::array<std::optional<std::string>, 2> players;
  std::int64_t created_ms = 0;
  std::string card;
  std::optional<std::string> invited;   // whose answer a challenge waits for
  std::optional<std::string> pool;      // which seeks it suits, while it waits
  std::int64_t strength = 0;            // the players' ratings together
  std::optional<std::int64_t> tv_rank;  // if TV may show it: the highest first
  std::optional<std::int64_t> seen_ms;  // now, if it is the kind that goes dormant
  std::optional<std::string> rematch;   // that has been agreed
  bool is_rematch = false;
  std::optional<std::int64_t> expires_ms;  // while it waits, if it has a term of its own
};

/// Finds games without reading their logs. Every list is newest first.
class GameIndex {
 public:
  using Cards = std::vector<std::string>;

  struct PageRequest {
    std::optional<std::string> status;
    std::int64_t before = std::numeric_limits<std::int64_t>::max();
    std::int64_t limit = 0;
  };

  struct Page {
    Cards cards;
    std::optional<std::int64_t> next;  // the `before` of the following page
  };

  struct Overview {
    std::int64_t waiting_count = 0;
    std::int64_t playing_count = 0;
    Cards waiting;
    Cards playing;
  };

  /// Of one player, in unfinished games and in rematches that are about to start.
  struct SeatCount {
    std::int64_t waiting = 0;
    std::int64_t unfinished = 0;
  };

  struct TvCandidate {
    std::string game;
    bool has_computer = false;
  };

  struct Waiting {
    std::string game;
    std::string player;
  };

  struct Pool {
    std::int64_t round = 0;  // rises whenever a game is put in
    std::vector<Waiting> games;
  };

  explicit GameIndex(Database& database) : database_(database) {}

  Task<Page> public_page(PageRequest request);
  Task<Overview> public_overview(std::int64_t limit);
  Task<Cards> unfinished_games_of(std::string player, std::int64_t limit);
  Task<Page> finished_games_of(std::string player, bool includes_private,
                               const PageRequest& request);
  /// The challenges to them, then their unfinished games. One read, so that none is in both.
  Task<Cards> challenges_and_games_of(std::string player, std::int64_t most_challenges,
                                      std::int64_t most_games);
  /// The best first.
  Task<std::vector<TvCandidate>> best_for_tv(std::int64_t limit);

  /// Of the newest `limit`, the oldest first.
  Task<Pool> waiting_in(std::string pool, std::int64_t limit);

  /// None if the game is over.
  Task<std::vector<std::string>> players_of_unfinished(std::string game);

  // These two run inside another's transaction.
  static SeatCount count_seats(Sql& sql, std::string_view player);
  /// Unfinished games that are not dormant, and rematches that are about to start.
  static std::int64_t count_awake(Sql& sql);

  /// Notes that players are at these games, and gives how many that woke.
  Task<std::int64_t> note_seen(std::vector<std::string> games, std::int64_t now_ms);
  /// Sweeps up to `limit` games that were last seen before `cutoff_ms`, and gives how many.
  Task<std::int64_t> make_dormant(std::int64_t cutoff_ms, std::int64_t limit);

  /// The ids of waiting games whose own term is up at `now_ms`, or that have none and have waited
  /// since before `cutoff_ms`.
  Task<std::vector<std::string>> expired(std::int64_t now_ms, std::int64_t cutoff_ms,
                                         std::int64_t limit);

  /// For the log, inside the transaction that appends the events.
  static void write(Sql& sql, std::string_view game, const Listing& listing);

 private:
  Database& database_;
};

}  // namespace taflhall::store
