#include "server/store/deadlines.hpp"

namespace taflhall::store {
namespace {

void store_heartbeat(Sql& sql, std::int64_t now_ms) {
  sql.execute("UPDATE heartbeat SET play_ms = ?1 WHERE play_ms < ?1", {now_ms});
}

}  // namespace

void Deadlines::beat(std::int64_t now_ms, std::int64_t horizon_ms, std::int64_t limit,
                     Callback<std::vector<std::string>> done) {
  database_.write(std::move(done), [now_ms, horizon_ms, limit](Sql& sql) {
    // With no clock running nothing is written, so an idle server leaves its disk alone.
    if (!sql.query("SELECT 1 FROM deadlines LIMIT 1", {}).empty()) store_heartbeat(sql, now_ms);
    return first_column(
        sql.query("SELECT game FROM deadlines WHERE play_ms < ?1 ORDER BY play_ms LIMIT ?2",
                  {horizon_ms, limit}));
  });
}

void Deadlines::write(Sql& sql, std::string_view game, const Change& change) {
  store_heartbeat(sql, change.now_ms);  // so that play time never resumes from before an event
  if (change.deadline_ms) {
    sql.execute(
        "INSERT INTO deadlines (game, play_ms) VALUES (?1, ?2) ON CONFLICT (game) DO UPDATE SET "
        "play_ms = ?2",
        {game, *change.deadline_ms});
  } else {
    sql.execute("DELETE FROM deadlines WHERE game = ?1", {game});
  }
}

}  // namespace taflhall::store
