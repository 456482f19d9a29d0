#include "server/store/game_index.hpp"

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

GameIndex::Page select_page(Sql& sql, const GameIndex::PageRequest& request) {
  auto rows =
      request.status
          ? sql.query(
                "SELECT card, number FROM games WHERE private = 0 AND status = ?3 AND number < ?1 "
                "ORDER BY number DESC LIMIT ?2",
                {request.before, request.limit + 1, *request.status})
          : sql.query(
                "SELECT card, number FROM games WHERE private = 0 AND number < ?1 "
                "ORDER BY number DESC LIMIT ?2",
                {request.before, request.limit + 1});
  return page_of(std::move(rows), request.limit);
}

std::int64_t count_public(Sql& sql, std::string_view status) {
  return sql.query("SELECT count(*) FROM games WHERE private = 0 AND status = ?1", {status})
      .front()
      .integer(0);
}

}  // namespace

Task<GameIndex::Page> GameIndex::public_page(PageRequest request) {
  return database_.read(
      [request = std::move(request)](Sql& sql) { return select_page(sql, request); });
}

Task<GameIndex::Overview> GameIndex::public_overview(std::int64_t limit) {
  return database_.read([limit](Sql& sql) {
    const auto newest = [&](const char* status) {
      return select_page(sql, {.status = status, .limit = limit}).cards;
    };
    return Overview{count_public(sql, "waiting"), count_public(sql, "playing"), newest("waiting"),
                    newest("playing")};
  });
}

Task<GameIndex::Cards> GameIndex::unfinished_games_of(std::string player, std::int64_t limit) {
  return database_.read([player = std::move(player), limit](Sql& sql) {
    return first_column(sql.query(
        "SELECT card, number FROM games WHERE player_one = ?1 AND status IN ('waiting', 'playing') "
        "UNION ALL "
        "SELECT card, number FROM games WHERE player_two = ?1 AND status IN ('waiting', 'playing') "
        "ORDER BY number DESC LIMIT ?2",
        {player, limit}));
  });
}

Task<GameIndex::Page> GameIndex::finished_games_of(std::string player, bool includes_private,
                                                   const PageRequest& request) {
  return database_.read([player = std::move(player), includes_private, request](Sql& sql) {
    return page_of(sql.query("SELECT card, number FROM games WHERE player_one = ?1 AND status = "
                             "'over' AND number < ?2 AND private <= ?3 "
                             "UNION ALL "
                             "SELECT card, number FROM games WHERE player_two = ?1 AND status = "
                             "'over' AND number < ?2 AND private <= ?3 "
                             "ORDER BY number DESC LIMIT ?4",
                             {player, request.before, includes_private ? 1 : 0, request.limit + 1}),
                   request.limit);
  });
}

Task<GameIndex::Cards> GameIndex::challenges_to(std::string player, std::int64_t limit) {
  return database_.read([player = std::move(player), limit](Sql& sql) {
    return first_column(
        sql.query("SELECT card FROM games WHERE invited = ?1 ORDER BY number DESC LIMIT ?2",
                  {player, limit}));
  });
}

Task<GameIndex::Cards> GameIndex::strongest_live(std::int64_t limit) {
  return database_.read([limit](Sql& sql) {
    return first_column(
        sql.query("SELECT card FROM games WHERE status = 'playing' AND private = 0 ORDER BY "
                  "strength DESC, number DESC LIMIT ?1",
                  {limit}));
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

Task<GameIndex::SeatCount> GameIndex::count_seats(std::string player, std::string game) {
  return database_.read([player = std::move(player), game = std::move(game)](Sql& sql) {
    SeatCount count;
    for (Row& row : sql.query("SELECT id, status FROM games WHERE player_one = ?1 AND status IN "
                              "('waiting', 'playing') "
                              "UNION ALL "
                              "SELECT id, status FROM games WHERE player_two = ?1 AND status IN "
                              "('waiting', 'playing')",
                              {player})) {
      ++count.unfinished;
      if (row.text(0) == game) count.includes_game = true;
      if (row.text(1) == "waiting") ++count.waiting;
    }
    return count;
  });
}

Task<std::int64_t> GameIndex::count_unfinished() {
  return database_.read([](Sql& sql) {
    return sql.query("SELECT count(*) FROM games WHERE status <> 'over'", {}).front().integer(0);
  });
}

Task<std::vector<std::string>> GameIndex::waiting_since(std::int64_t cutoff_ms,
                                                        std::int64_t limit) {
  return database_.read([cutoff_ms, limit](Sql& sql) {
    // The first condition, though implied, is what lets the partial index be used.
    return first_column(
        sql.query("SELECT id FROM games WHERE status <> 'over' AND status = 'waiting' AND "
                  "created_ms < ?1 LIMIT ?2",
                  {cutoff_ms, limit}));
  });
}

void GameIndex::write(Sql& sql, std::string_view game, const Listing& listing) {
  const Parameter one = or_null(listing.players[0]);
  const Parameter two = or_null(listing.players[1]);
  sql.perform(
      "INSERT INTO games (id, status, private, player_one, player_two, card, created_ms, invited, "
      "pool, strength) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT (id) DO UPDATE SET "
      "status = ?2, player_one = ?4, player_two = ?5, card = ?6, invited = ?8, pool = ?9, strength "
      "= ?10",
      {game, listing.status, listing.is_private ? 1 : 0, one, two, listing.card, listing.created_ms,
       or_null(listing.invited), or_null(listing.pool), listing.strength});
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
