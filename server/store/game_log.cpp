#include "server/store/game_log.hpp"

namespace taflhall::store {

void GameLog::append(Append append, Callback<Appended> done) {
  database_.write(std::move(done), [append = std::move(append)](Sql& sql) {
    std::int64_t seq = append.expected_seq;
    for (const std::string& event : append.events) {
      // A log has no gaps, so if the first number is free then all are.
      const auto inserted = sql.execute(
          "INSERT INTO events (game, seq, body) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING",
          {append.game, ++seq, event});
      if (inserted == 0) return Appended::conflict;
    }
    if (append.settlement) {
      sql.execute("INSERT INTO events (game, seq, body) VALUES (?1, ?2, ?3)",
                  {append.game, ++seq, Ratings::settle(sql, *append.settlement)});
    }
    if (append.deadline) Deadlines::write(sql, append.game, *append.deadline);
    if (append.listing) GameIndex::write(sql, append.game, *append.listing);
    return Appended::committed;
  });
}

void GameLog::read(std::string game, std::int64_t after_seq,
                   Callback<std::vector<std::string>> done) {
  database_.read(std::move(done), [game = std::move(game), after_seq](Sql& sql) {
    return first_column(sql.query(
        "SELECT body FROM events WHERE game = ?1 AND seq > ?2 ORDER BY seq", {game, after_seq}));
  });
}

}  // namespace taflhall::store
