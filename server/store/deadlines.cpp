#include "server/store/deadlines.hpp"

namespace taflhall::store {

Task<Deadlines::Beat> Deadlines::beat(const Pulse& pulse, std::int64_t horizon_ms,
                                      std::int64_t limit) {
  return database_.write([pulse, horizon_ms, limit, is_shared = database_.is_shared()](Sql& sql) {
    // A lone server with no clock running leaves its disk alone.
    if (is_shared || !sql.query("SELECT 1 FROM deadlines LIMIT 1", {}).empty()) {
      store_heartbeat(sql, pulse.now_ms);
      sql.perform("UPDATE heartbeat SET hold_from_ms = ?1 WHERE hold_from_ms <> ?1",
                  {pulse.hold_from_ms.value_or(-1)});
    }
    sql.hint(
        {Hint::Kind::heartbeat, std::to_string(pulse.started_ms), std::to_string(pulse.now_ms)});
    return Beat{sql.query("SELECT play_ms FROM heartbeat", {}).at(0).integer(0),
                first_column(sql.query(
                    "SELECT game FROM deadlines WHERE play_ms < ?1 ORDER BY play_ms LIMIT ?2",
                    {horizon_ms, limit}))};
  });
}

void Deadlines::write(Sql& sql, std::string_view game, std::optional<std::int64_t> deadline_ms,
                      std::int64_t leeway_ms) {
  if (!deadline_ms) return sql.perform("DELETE FROM deadlines WHERE game = ?1", {game});
  sql.perform(
      "INSERT INTO deadlines (game, play_ms) VALUES (?1, ?2) ON CONFLICT (game) DO UPDATE SET "
      "play_ms = ?2 WHERE deadlines.play_ms NOT BETWEEN ?3 AND ?2",
      {game, *deadline_ms, *deadline_ms - leeway_ms});
}

void Deadlines::store_heartbeat(Sql& sql, std::int64_t now_ms) {
  sql.perform("UPDATE heartbeat SET play_ms = ?1 WHERE play_ms < ?1", {now_ms});
}

}  // namespace taflhall::store
