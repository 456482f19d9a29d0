#include "server/store/game_index.hpp"

#include <algorithm>

namespace taflhall::store {
namespace {

/// The rows are cards and numbers. One more than `limit` tells that another page follows.
GameIndex::Page page_of(std::vector<Row> rows, std::int64_t limit) {
  std::optional<std::int64_t> next;
  if (std::ssize(rows) > limit) {
    rows.pop_back();
    next = rows.back().integer(1);
  }
  return {first_column(std::move(rows)), next};
}

// Where a condition is oddly put, it is that of one index in format_2.cpp, and keeps both
// databases from choosing another, which they would have to scan.

GameIndex::Page select_page(Sql& sql, const GameIndex::PageRequest& request) {
  auto rows =
      request.status
          ? sql.query(
                "SELECT card, number FROM games WHERE private = 0 AND status >= ?3 "
                "AND (status, number) < (?3, ?1) ORDER BY status DESC, number DESC LIMIT ?2",
                {request.before, request.limit + 1, *request.status})
          : sql.query(
                "SELECT card, number FROM games WHERE private = 0 AND number < ?1 "
                "ORDER BY number DESC LIMIT ?2",
                {request.before, request.limit + 1});
  return page_of(std::move(rows), request.limit);
}

constexpr const char* all_finished_games = R"sql(
    SELECT * FROM (SELECT card, number FROM games
      WHERE player_one = ?1 AND status = 'over' AND number < ?2
      ORDER BY number DESC LIMIT ?3) AS one
    UNION ALL
    SELECT * FROM (SELECT card, number FROM games
      WHERE player_two = ?1 AND status = 'over' AND number < ?2
      ORDER BY number DESC LIMIT ?3) AS two
    ORDER BY number DESC LIMIT ?3)sql";

constexpr const char* public_finished_games = R"sql(
    SELECT * FROM (SELECT card, number FROM games
      WHERE CASE WHEN private = 0 AND status = 'over' THEN player_one END = ?1 AND number < ?2
      ORDER BY number DESC LIMIT ?3) AS one
    UNION ALL
    SELECT * FROM (SELECT card, number FROM games
      WHERE CASE WHEN private = 0 AND status = 'over' THEN player_two END = ?1 AND number < ?2
      ORDER BY number DESC LIMIT ?3) AS two
    ORDER BY number DESC LIMIT ?3)sql";

/// Before the listing is written. One that changes no total updates no row, since PostgreSQL would
/// pass over each version of it again for every later listing in the transaction.
void count_in_lobby(Sql& sql, std::string_view game, const Listing& listing) {
  sql.perform(R"sql(
      UPDATE lobby_counts SET games = games - 1 WHERE status = (
        SELECT CASE WHEN awake > private AND (status <> ?2 OR ?3 = 1) THEN status END
        FROM games WHERE id = ?1))sql",
              {game, listing.status, listing.is_private ? 1 : 0});
  if (listing.is_private) return;
  sql.perform(R"sql(
      UPDATE lobby_counts SET games = games + 1 WHERE status = ?2 AND
        coalesce((SELECT status <> ?2 OR (awake = 1 AND private = 1) FROM games WHERE id = ?1), TRUE))sql",
              {game, listing.status});
}

/// Before the listing is written, since it goes by what the row was.
void keep_count(Sql& sql, std::string_view game, const Listing& listing) {
  sql.perform(listing.status == "over" ? "UPDATE awake_count SET games = games - 1 "
                                         "WHERE (SELECT awake FROM games WHERE id = ?1) = 1"
                                       : "UPDATE awake_count SET games = games + 1 "
                                         "WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?1)",
              {game});
  if (listing.is_rematch) sql.perform("DELETE FROM due_rematches WHERE game = ?1", {game});
  if (!listing.rematch) return;
  sql.perform(
      "INSERT INTO due_rematches (game, player_one, player_two) SELECT ?1, ?2, ?3 "
      "WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?1) ON CONFLICT DO NOTHING",
      {*listing.rematch, or_null(listing.players[0]), or_null(listing.players[1])});
}

/// Each with whether a player is at it: one who leaves stamps the game, though the other may still
/// be there through another node.
std::vector<Row> select_unseen(Sql& sql, std::int64_t cutoff_ms, std::int64_t limit) {
  return sql.query(
      sql.dialect() == Dialect::postgresql
          ? "SELECT id, (SELECT coalesce(max(one + two), 0) FROM attendance WHERE game = games.id) "
            "FROM games WHERE seen_ms < ?1 ORDER BY seen_ms LIMIT ?2"
          : "SELECT id, 0 FROM games WHERE seen_ms < ?1 ORDER BY seen_ms LIMIT ?2",
      {cutoff_ms, limit});
}

GameIndex::Cards select_unfinished(Sql& sql, const std::string& player, std::int64_t limit) {
  return first_column(sql.query(
      "SELECT card, number FROM games WHERE player_one = ?1 AND status IN ('waiting', 'playing') "
      "UNION ALL "
      "SELECT card, number FROM games WHERE player_two = ?1 AND status IN ('waiting', 'playing') "
      "ORDER BY number DESC LIMIT ?2",
      {player, limit}));
}

}  // namespace

Task<GameIndex::Page> GameIndex::public_page(PageRequest request) {
  return database_.read(
      [request = std::move(request)](Sql& sql) { return select_page(sql, request); });
}

Task<GameIndex::Overview> GameIndex::public_overview(std::int64_t limit) {
  return database_.read([limit](Sql& sql) {
    const auto newest = [&](const char* status) {
      return first_column(
          sql.query("SELECT card FROM games WHERE awake > private AND status BETWEEN ?1 AND ?1 "
                    "ORDER BY status DESC, number DESC LIMIT ?2",
                    {status, limit}));
    };
    const auto count = [&](const char* status) {
      return sql.query("SELECT games FROM lobby_counts WHERE status = ?1", {status})
          .at(0)
          .integer(0);
    };
    return Overview{count("waiting"), count("playing"), newest("waiting"), newest("playing")};
  });
}

Task<GameIndex::Cards> GameIndex::unfinished_games_of(std::string player, std::int64_t limit) {
  return database_.read([player = std::move(player), limit](Sql& sql) {
    return select_unfinished(sql, player, limit);
  });
}

Task<GameIndex::Page> GameIndex::finished_games_of(std::string player, bool includes_private,
                                                   const PageRequest& request) {
  return database_.read([player = std::move(player), includes_private, request](Sql& sql) {
    return page_of(sql.query(includes_private ? all_finished_games : public_finished_games,
                             {player, request.before, request.limit + 1}),
                   request.limit);
  });
}

Task<GameIndex::Cards> GameIndex::challenges_and_games_of(std::string player,
                                                          std::int64_t most_challenges,
                                                          std::int64_t most_games) {
  return database_.read([player = std::move(player), most_challenges, most_games](Sql& sql) {
    Cards cards = first_column(
        sql.query("SELECT card FROM games WHERE invited = ?1 ORDER BY number DESC LIMIT ?2",
                  {player, most_challenges}));
    const Cards games = select_unfinished(sql, player, most_games);
    cards.insert(cards.end(), games.begin(), games.end());
    return cards;
  });
}

Task<std::vector<GameIndex::TvCandidate>> GameIndex::best_for_tv(std::int64_t limit) {
  return database_.read([limit](Sql& sql) {
    std::vector<TvCandidate> best;
    for (Row& row : sql.query(R"sql(
        SELECT id, CASE WHEN card LIKE '%"computer":%' THEN 1 ELSE 0 END FROM games
        WHERE tv_rank IS NOT NULL AND awake = 1 ORDER BY tv_rank DESC, number DESC LIMIT ?1)sql",
                              {limit})) {
      best.push_back({row.text(0), row.integer(1) != 0});
    }
    return best;
  });
}

Task<GameIndex::Pool> GameIndex::waiting_in(std::string pool, std::int64_t limit) {
  return database_.read([pool = std::move(pool), limit](Sql& sql) {
    // The round is read first, so that the list holds every game of an earlier one.
    Pool found{sql.query("SELECT coalesce(max(round), 0) FROM pools WHERE pool = ?1", {pool})
                   .at(0)
                   .integer(0)};
    for (Row& row : sql.query("SELECT id, coalesce(player_one, player_two) FROM games WHERE pool = "
                              "?1 AND NOT EXISTS (SELECT 1 FROM departures WHERE player = "
                              "coalesce(player_one, player_two)) ORDER BY number DESC LIMIT ?2",
                              {pool, limit})) {
      found.games.insert(found.games.begin(), {row.text(0), row.text(1)});
    }
    return found;
  });
}

Task<std::vector<std::string>> GameIndex::players_of_unfinished(std::string game) {
  return database_.read([game = std::move(game)](Sql& sql) {
    auto rows = sql.query("SELECT status, player_one, player_two FROM games WHERE id = ?1", {game});
    std::vector<std::string> players;
    if (!rows.empty() && rows[0].text(0) != "over") players = {rows[0].text(1), rows[0].text(2)};
    std::erase(players, "");
    return players;
  });
}

GameIndex::SeatCount GameIndex::count_seats(Sql& sql, std::string_view player) {
  const auto seats = first_column(sql.query(
      "SELECT status FROM games WHERE player_one = ?1 AND status IN ('waiting', 'playing') "
      "UNION ALL "
      "SELECT status FROM games WHERE player_two = ?1 AND status IN ('waiting', 'playing') "
      "UNION ALL SELECT 'playing' FROM due_rematches WHERE ?1 IN (player_one, player_two)",
      {player}));
  return {std::ranges::count(seats, "waiting"), std::ssize(seats)};
}

std::int64_t GameIndex::count_awake(Sql& sql) {
  return sql.query("SELECT games + (SELECT count(*) FROM due_rematches) FROM awake_count", {})
      .at(0)
      .integer(0);
}

Task<std::int64_t> GameIndex::note_seen(std::vector<std::string> games, std::int64_t now_ms) {
  return database_.write([games = std::move(games), now_ms](Sql& sql) {
    const std::int64_t before = count_awake(sql);
    for (const std::string& game : games) {
      sql.perform(
          "UPDATE lobby_counts SET games = games + 1 WHERE status = 'playing' "
          "AND (SELECT awake = 0 AND private = 0 AND status = 'playing' FROM games WHERE id = ?1)",
          {game});
      sql.perform(
          "UPDATE awake_count SET games = games + 1 "
          "WHERE (SELECT awake = 0 AND status = 'playing' FROM games WHERE id = ?1)",
          {game});
      sql.perform(
          "UPDATE games SET awake = 1, seen_ms = ?2 WHERE id = ?1 "
          "AND (seen_ms IS NOT NULL OR (awake = 0 AND status = 'playing'))",
          {game, now_ms});
    }
    return count_awake(sql) - before;
  });
}

Task<std::int64_t> GameIndex::make_dormant(std::int64_t cutoff_ms, std::int64_t limit) {
  return database_.write([cutoff_ms, limit](Sql& sql) {
    std::vector<Row> unseen = select_unseen(sql, cutoff_ms, limit);
    std::int64_t made = 0;
    for (Row& row : unseen) {
      const std::string game = row.text(0);
      if (row.integer(1) > 0) {
        sql.perform("UPDATE games SET seen_ms = ?2 WHERE id = ?1",
                    {game, std::numeric_limits<std::int64_t>::max()});
        continue;
      }
      ++made;
      sql.perform(
          "UPDATE lobby_counts SET games = games - 1 "
          "WHERE status = (SELECT CASE WHEN awake > private THEN status END FROM games WHERE id = "
          "?1)",
          {game});
      sql.perform("UPDATE games SET awake = 0, seen_ms = NULL WHERE id = ?1", {game});
    }
    if (made > 0) sql.perform("UPDATE awake_count SET games = games - ?1", {made});
    return std::int64_t{std::ssize(unseen)};
  });
}

Task<std::vector<std::string>> GameIndex::expired(std::int64_t now_ms, std::int64_t cutoff_ms,
                                                  std::int64_t limit) {
  return database_.read([now_ms, cutoff_ms, limit](Sql& sql) {
    return first_column(
        sql.query("SELECT id FROM games WHERE expires_ms <= ?1 UNION ALL SELECT id FROM games "
                  "WHERE status = 'waiting' AND expires_ms IS NULL AND created_ms < ?2 LIMIT ?3",
                  {now_ms, cutoff_ms, limit}));
  });
}

void GameIndex::write(Sql& sql, std::string_view game, const Listing& listing) {
  const Parameter one = or_null(listing.players[0]);
  const Parameter two = or_null(listing.players[1]);
  keep_count(sql, game, listing);
  count_in_lobby(sql, game, listing);
  // Only a change of status bears on dormancy. A new name, say, is no return to the board.
  sql.perform(
      R"sql(
      INSERT INTO games (id, status, private, player_one, player_two, card, created_ms, invited,
                         pool, strength, tv_rank, seen_ms, awake, expires_ms)
      VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, nullif(?11, -1), nullif(?12, -1), ?13,
              nullif(?14, -1))
      ON CONFLICT (id) DO UPDATE SET
        status = ?2, private = ?3, player_one = ?4, player_two = ?5, card = ?6, invited = ?8,
        pool = ?9, strength = ?10, tv_rank = excluded.tv_rank, expires_ms = excluded.expires_ms,
        seen_ms = CASE WHEN games.status = ?2 THEN games.seen_ms ELSE excluded.seen_ms END,
        awake = CASE WHEN games.status = ?2 THEN games.awake ELSE excluded.awake END)sql",
      {game, listing.status, listing.is_private ? 1 : 0, one, two, listing.card, listing.created_ms,
       or_null(listing.invited), or_null(listing.pool), listing.strength,
       listing.tv_rank.value_or(-1), listing.seen_ms.value_or(-1), listing.status == "over" ? 0 : 1,
       listing.expires_ms.value_or(-1)});
  if (listing.invited) sql.hint({Hint::Kind::challenge, std::string(game), *listing.invited});
  if (listing.pool)
    sql.perform(
        "INSERT INTO pools (pool, round) VALUES (?1, 1) ON CONFLICT (pool) DO UPDATE SET round = "
        "pools.round + 1",
        {*listing.pool});
  if (listing.status != "playing") return;
  sql.perform(
      "UPDATE players SET idle_since_ms = NULL WHERE id IN (?1, ?2) AND idle_since_ms IS NOT NULL",
      {one, two});
}

}  // namespace taflhall::store
