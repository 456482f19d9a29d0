#include "server/store/event_table.hpp"

#include <unordered_set>

#include "server/store/postgresql/postgresql.hpp"

namespace taflhall::store::event_table {
namespace {

// In SQLite an index by game would have each move rewrite a page of its own. So events are only
// appended, each pointing to the one before, and the small rows of `logs` point to the latest.

bool add_to_chain(Sql& sql, const Addition& addition) {
  if (addition.after_seq == 0)
    sql.execute("INSERT INTO logs (game, seq) VALUES (?1, 0) ON CONFLICT DO NOTHING",
                {addition.game});
  const auto heads = sql.query("SELECT rowid, latest FROM logs WHERE game = ?1 AND seq = ?2",
                               {addition.game, addition.after_seq});
  if (heads.empty()) return false;
  std::int64_t seq = addition.after_seq;
  for (const std::string& event : addition.events) {
    const bool is_first = seq == addition.after_seq;
    sql.execute(
        "INSERT INTO events (previous, game, seq, body) VALUES (coalesce(?1, last_insert_rowid()), "
        "?2, ?3, ?4)",
        {is_first ? Parameter(heads[0].integer(1)) : nullptr, addition.game, ++seq, event});
  }
  sql.execute("UPDATE logs SET seq = ?2, latest = last_insert_rowid() WHERE rowid = ?1",
              {heads[0].integer(0), seq});
  return true;
}

std::vector<std::string> read_chain(Sql& sql, const Cursor& cursor) {
  auto events = first_column(sql.query(R"sql(
      WITH RECURSIVE chain (previous, seq, body) AS (
        SELECT latest, NULL, NULL FROM logs WHERE game = ?1
        UNION ALL
        SELECT events.previous, events.seq, events.body
        FROM chain JOIN events ON id = chain.previous
        WHERE events.seq > ?2 AND events.previous < id  -- or damage could make it go round
        LIMIT ?3 + 1)
      SELECT body FROM chain WHERE seq IS NOT NULL ORDER BY seq)sql",
                                       {cursor.game, cursor.seq, cursor.most}));
  // A head that points at nothing must read as a damaged event, and not as no game at all.
  if (events.empty() &&
      !sql.query("SELECT 1 FROM logs WHERE game = ?1 AND seq > ?2", {cursor.game, cursor.seq})
           .empty())
    events.emplace_back();
  return events;
}

// In PostgreSQL it is each round trip that costs, so one statement serves every game.

std::vector<bool> add_at_once(Sql& sql, std::span<const Addition> additions) {
  ArrayParameter games;
  ArrayParameter heads;
  ArrayParameter seqs;
  ArrayParameter bodies;
  for (const Addition& addition : additions) {
    std::int64_t seq = addition.after_seq;
    for (const std::string& event : addition.events) {
      games.add(addition.game);
      heads.add(addition.after_seq);
      seqs.add(++seq);
      bodies.add(event);
    }
  }
  const auto written =
      first_column(sql.query(R"sql(
      INSERT INTO events (game, seq, body)
      SELECT game, seq, body
      FROM unnest(?1::text[], ?2::bigint[], ?3::bigint[], ?4::text[]) AS added (game, head, seq, body)
      WHERE head = (SELECT coalesce(max(seq), 0) FROM events WHERE game = added.game)
      RETURNING game)sql",
                             {games.text(), heads.text(), seqs.text(), bodies.text()}));
  const std::unordered_set<std::string_view> advanced(written.begin(), written.end());
  std::vector<bool> made;
  for (const Addition& addition : additions) made.push_back(advanced.contains(addition.game));
  return made;
}

std::vector<std::vector<std::string>> read_at_once(Sql& sql, std::span<const Cursor> cursors) {
  ArrayParameter games;
  ArrayParameter seqs;
  ArrayParameter lasts;
  for (const Cursor& cursor : cursors) {
    games.add(cursor.game);
    seqs.add(cursor.seq);
    lasts.add(cursor.seq + cursor.most);
  }
  std::vector<std::vector<std::string>> logs(cursors.size());
  for (Row& row : sql.query(R"sql(
      SELECT place, body
      FROM unnest(?1::text[], ?2::bigint[], ?3::bigint[]) WITH ORDINALITY AS wanted (game, known, last, place),
           LATERAL (SELECT seq, body FROM events
                    WHERE game = wanted.game AND seq > known AND seq <= wanted.last OFFSET 0) AS later
      ORDER BY place, seq)sql",
                            {games.text(), seqs.text(), lasts.text()})) {
    logs.at(row.integer(0) - 1).push_back(row.text(1));
  }
  return logs;
}

}  // namespace

std::vector<bool> add(Sql& sql, std::span<const Addition> additions) {
  if (sql.dialect() == Dialect::postgresql) return add_at_once(sql, additions);
  std::vector<bool> made;
  for (const Addition& addition : additions) made.push_back(add_to_chain(sql, addition));
  return made;
}

std::vector<std::vector<std::string>> read(Sql& sql, std::span<const Cursor> cursors) {
  if (sql.dialect() == Dialect::postgresql) return read_at_once(sql, cursors);
  std::vector<std::vector<std::string>> logs;
  for (const Cursor& cursor : cursors) logs.push_back(read_chain(sql, cursor));
  return logs;
}

}  // namespace taflhall::store::event_table
