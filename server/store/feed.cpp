#include "server/store/feed.hpp"

namespace taflhall::store {

Task<> Feed::enrol(std::string consumer) {
  return database_.write([consumer = std::move(consumer)](Sql& sql) {
    sql.perform(
        "INSERT INTO feed_cursors (consumer, number) "
        "VALUES (?1, (SELECT coalesce(max(number), 0) FROM feed)) ON CONFLICT DO NOTHING",
        {consumer});
  });
}

Task<> Feed::retire(std::string consumer) {
  return database_.write([consumer = std::move(consumer)](Sql& sql) {
    sql.perform("DELETE FROM feed_cursors WHERE consumer = ?1", {consumer});
  });
}

Task<std::vector<Feed::Entry>> Feed::unread(std::string consumer, std::int64_t limit) {
  return database_.read([consumer = std::move(consumer), limit](Sql& sql) {
    std::vector<Entry> entries;
    for (Row& row :
         sql.query("SELECT number, kind, game, seq, at_ms, circumstances FROM feed "
                   "WHERE number > (SELECT number FROM feed_cursors WHERE consumer = ?1) "
                   "ORDER BY number LIMIT ?2",
                   {consumer, limit})) {
      entries.push_back({row.integer(0), static_cast<Kind>(row.text(1).at(0)), row.text(2),
                         row.integer(3), row.integer(4), row.text(5)});
    }
    return entries;
  });
}

bool Feed::has_unread(Sql& sql, std::string_view consumer, Kind kind) {
  const char letter = static_cast<char>(kind);
  return !sql.query(
                 "SELECT number FROM feed "
                 "WHERE number > (SELECT number FROM feed_cursors WHERE consumer = ?1) "
                 "AND kind = ?2 ORDER BY number LIMIT 1",
                 {consumer, std::string_view(&letter, 1)})
              .empty();
}

Task<> Feed::pass(std::string consumer, std::int64_t first, std::int64_t last, Effects effects) {
  return database_.write(
      [consumer = std::move(consumer), first, last, effects = std::move(effects)](Sql& sql) {
        const auto moved =
            sql.execute("UPDATE feed_cursors SET number = ?3 WHERE consumer = ?1 AND number = ?2",
                        {consumer, first - 1, last});
        if (moved == 0) return;
        if (effects) effects(sql);
        // The last that was read stays, so that numbering goes on from it.
        sql.perform("DELETE FROM feed WHERE number < (SELECT min(number) FROM feed_cursors)", {});
      });
}

// Writers take turns, so no entry can commit after one with a higher number.
void Feed::write(Sql& sql, const Entry& entry) {
  const char kind = static_cast<char>(entry.kind);
  sql.perform(
      "INSERT INTO feed (number, kind, game, seq, at_ms, circumstances) "
      "VALUES ((SELECT coalesce(max(number), 0) + 1 FROM feed), ?1, ?2, ?3, ?4, ?5)",
      {std::string_view(&kind, 1), entry.game, entry.seq, entry.at_ms, entry.circumstances});
  sql.hint({Hint::Kind::feed});
}

}  // namespace taflhall::store
