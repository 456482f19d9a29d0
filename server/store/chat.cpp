#include "server/store/chat.hpp"

namespace taflhall::store {

namespace {

std::optional<std::int64_t> number_of(Sql& sql, std::string_view game, std::string_view key) {
  const auto rows =
      sql.query("SELECT number FROM chat WHERE game = ?1 AND repeat_key = ?2", {game, key});
  return rows.empty() ? std::nullopt : std::optional(rows.front().integer(0));
}

std::vector<ChatLine> lines_of(Sql& sql, std::string_view game) {
  std::vector<ChatLine> lines;
  for (Row& row : sql.query("SELECT number, spectator, player, name, registered, text, removes "
                            "FROM chat WHERE game = ?1 ORDER BY number",
                            {game})) {
    lines.push_back({row.integer(0), row.integer(1) != 0, row.text(2), row.text(3),
                     row.integer(4) != 0, row.text(5), row.integer(6)});
  }
  return lines;
}

/// Gives the line's number.
std::int64_t append_line(Sql& sql, Chat::Venue venue, const std::string& game, const ChatLine& line,
                         const std::optional<std::string>& key) {
  const int spectator = line.is_from_spectator ? 1 : 0;
  // Counted on the game, so that a number is not used again after its line has been erased.
  const char* count =
      venue == Chat::Venue::game
          ? "UPDATE games SET chat_lines = chat_lines + 1 WHERE id = ?1 RETURNING chat_lines"
          : "UPDATE tournaments SET chat_lines = chat_lines + 1 WHERE id = ?1 RETURNING chat_lines";
  const std::int64_t number = sql.query(count, {game}).at(0).integer(0);
  sql.perform(R"sql(
      INSERT INTO chat (game, number, spectator, player, name, registered, text, repeat_key, removes)
      VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9))sql",
              {game, number, spectator, line.player_id, line.name, line.is_registered ? 1 : 0,
               line.text, or_null(key), line.removes});
  sql.perform(R"sql(
      DELETE FROM chat WHERE game = ?1 AND spectator = ?2 AND number NOT IN
        (SELECT number FROM chat WHERE game = ?1 AND spectator = ?2 ORDER BY number DESC LIMIT ?3))sql",
              {game, spectator, Chat::lines_kept});
  sql.hint({Hint::Kind::room, game});
  return number;
}

}  // namespace

Task<Chat::Added> Chat::add(Venue venue, std::string game, ChatLine line,
                            std::optional<std::string> key, std::int64_t now_ms) {
  return database_.write([venue, game = std::move(game), line = std::move(line),
                          key = std::move(key), now_ms](Sql& sql) mutable {
    const Players::Standing speaker = Players::standing_of(sql, line.player_id);
    if (speaker != Players::Standing::good) return Added{speaker};
    const auto said = key ? number_of(sql, game, *key) : std::nullopt;
    if (!said && !sql.query("SELECT 1 FROM players WHERE id = ?1 AND muted_until_ms > ?2",
                            {line.player_id, now_ms})
                      .empty())
      return Added{.is_muted = true};
    line.number = said ? *said : append_line(sql, venue, game, line, key);
    return Added{speaker, line};
  });
}

Task<bool> Chat::has_line(std::string game, std::string key) {
  return database_.read([game = std::move(game), key = std::move(key)](Sql& sql) {
    return number_of(sql, game, key).has_value();
  });
}

Task<std::vector<ChatLine>> Chat::read(std::string game) {
  return database_.read([game = std::move(game)](Sql& sql) { return lines_of(sql, game); });
}

std::optional<ChatLine> Chat::select(Sql& sql, std::string_view game, std::int64_t number) {
  for (ChatLine& line : lines_of(sql, game)) {
    if (line.number == number && line.removes == 0) return std::move(line);
  }
  return std::nullopt;
}

std::int64_t Chat::remove(Sql& sql, Venue venue, const std::string& game, std::int64_t number) {
  sql.perform("DELETE FROM chat WHERE game = ?1 AND number = ?2", {game, number});
  return append_line(sql, venue, game, {.removes = number}, std::nullopt);
}

void Chat::erase_lines_of(Sql& sql, std::string_view player) {
  sql.perform("DELETE FROM chat WHERE player = ?1", {player});
}

}  // namespace taflhall::store
