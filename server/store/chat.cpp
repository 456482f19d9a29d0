#include "server/store/chat.hpp"

namespace taflhall::store {

Task<ChatLine> Chat::add(std::string game, ChatLine line) {
  return database_.write([game = std::move(game), line = std::move(line)](Sql& sql) mutable {
    const int spectator = line.is_from_spectator ? 1 : 0;
    // Counted on the game, so that a number is not used again after its line has been erased.
    line.number =
        sql.query("UPDATE games SET chat_lines = chat_lines + 1 WHERE id = ?1 RETURNING chat_lines",
                  {game})
            .at(0)
            .integer(0);
    sql.perform(
        "INSERT INTO chat (game, number, spectator, player, name, registered, text) VALUES (?1, "
        "?2, ?3, ?4, ?5, ?6, ?7)",
        {game, line.number, spectator, line.player_id, line.name, line.is_registered ? 1 : 0,
         line.text});
    sql.perform(
        "DELETE FROM chat WHERE game = ?1 AND spectator = ?2 AND number NOT IN "
        "(SELECT number FROM chat WHERE game = ?1 AND spectator = ?2 ORDER BY number DESC LIMIT "
        "?3)",
        {game, spectator, lines_kept});
    sql.hint({Hint::Kind::room, game});
    return line;
  });
}

Task<std::vector<ChatLine>> Chat::read(std::string game) {
  return database_.read([game = std::move(game)](Sql& sql) {
    std::vector<ChatLine> lines;
    for (Row& row : sql.query("SELECT number, spectator, player, name, registered, text FROM chat "
                              "WHERE game = ?1 ORDER BY number",
                              {game})) {
      lines.push_back({row.integer(0), row.integer(1) != 0, row.text(2), row.text(3),
                       row.integer(4) != 0, row.text(5)});
    }
    return lines;
  });
}

void Chat::erase_lines_of(Sql& sql, std::string_view player) {
  sql.perform("DELETE FROM chat WHERE player = ?1", {player});
}

}  // namespace taflhall::store
