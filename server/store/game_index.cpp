#include "server/store/game_index.hpp"

namespace taflhall::store {
namespace {

GameIndex::Page select_page(Sql& sql, const GameIndex::PageRequest& request) {
  // One row more than asked for tells whether another page follows.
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
  std::optional<std::int64_t> next;
  if (std::ssize(rows) > request.limit) {
    rows.pop_back();
    next = rows.back().integer(1);
  }
  return {first_column(std::move(rows)), next};
}

std::int64_t count_public(Sql& sql, std::string_view status) {
  return sql.query("SELECT count(*) FROM games WHERE private = 0 AND status = ?1", {status})
      .front()
      .integer(0);
}

}  // namespace

void GameIndex::public_page(PageRequest request, Callback<Page> done) {
  database_.read(std::move(done),
                 [request = std::move(request)](Sql& sql) { return select_page(sql, request); });
}

void GameIndex::public_overview(std::int64_t limit, Callback<Overview> done) {
  database_.read(std::move(done), [limit](Sql& sql) {
    const auto newest = [&](const char* status) {
      return select_page(sql, {.status = status, .limit = limit}).cards;
    };
    return Overview{count_public(sql, "waiting"), count_public(sql, "playing"), newest("waiting"),
                    newest("playing")};
  });
}

void GameIndex::unfinished_games_of(std::string player, std::int64_t limit, Callback<Cards> done) {
  database_.read(std::move(done), [player = std::move(player), limit](Sql& sql) {
    return first_column(sql.query(
        "SELECT card, number FROM games WHERE player_one = ?1 AND status IN ('waiting', 'playing') "
        "UNION ALL "
        "SELECT card, number FROM games WHERE player_two = ?1 AND status IN ('waiting', 'playing') "
        "ORDER BY number DESC LIMIT ?2",
        {player, limit}));
  });
}

void GameIndex::write(Sql& sql, std::string_view game, const Listing& listing) {
  sql.execute(
      "INSERT INTO games (id, status, private, player_one, player_two, card) "
      "VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
      "ON CONFLICT (id) DO UPDATE SET status = ?2, player_one = ?4, player_two = ?5, card = ?6",
      {game, listing.status, listing.is_private ? 1 : 0, or_null(listing.players[0]),
       or_null(listing.players[1]), listing.card});
}

}  // namespace taflhall::store
