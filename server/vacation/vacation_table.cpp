#include "server/vacation/vacation_table.hpp"

#include "server/disk_format/json.hpp"
#include "server/game/game_clock.hpp"

namespace taflhall::server {
namespace {

using store::Row;
using store::Sql;
using Notes = std::vector<VacationTable::Note>;

VacationRecord select_vacation(Sql& sql, std::string_view player) {
  const auto rows = sql.query(
      "SELECT year, booked_ms, until_play_ms, revision FROM vacations WHERE player = ?1", {player});
  if (rows.empty()) return {};
  const Row& row = rows.front();
  return {row.integer(0), Duration(row.integer(1)), PlayTime(Duration(row.integer(2))),
          row.integer(3)};
}

/// Gives back what has not been used.
VacationRecord after_return(VacationRecord record, const VacationTable::Wish& wish) {
  const Duration unused = std::max(record.until, wish.now) - wish.now;
  record.booked = wish.year > record.year ? Duration::zero()
                                          : std::max(record.booked - unused, Duration::zero());
  record.year = std::max(record.year, wish.year);
  record.until = wish.now;
  return record;
}

/// The row is a card, a player, and the end and revision of their vacation.
void add_note(Notes& notes, Row& row) {
  for (const stored::Card& card : stored::parse_cards({row.text(0)})) {
    if (card.clock && !is_live(*card.clock))
      notes.push_back(
          {card.game, {row.text(1), PlayTime(Duration(row.integer(2))), row.integer(3)}});
  }
}

}  // namespace

VacationTable::VacationTable(store::Store& store) : database_(store.database) {
  store.players.on_close.listen([](Sql& sql, const std::string& player) {
    sql.perform("DELETE FROM vacations WHERE player = ?1", {player});
  });
}

Task<VacationRecord> VacationTable::find(std::string player) {
  return database_.read(
      [player = std::move(player)](Sql& sql) { return select_vacation(sql, player); });
}

Task<VacationTable::Answer> VacationTable::book(Wish wish) {
  return database_.write([wish = std::move(wish)](Sql& sql) -> Answer {
    if (store::Players::standing_of(sql, wish.player) != store::Players::Standing::good)
      return {Verdict::no_account};
    const VacationRecord before = select_vacation(sql, wish.player);
    if (wish.length == Duration::zero() && before.until <= wish.now)
      return {Verdict::granted, before};

    VacationRecord record = after_return(before, wish);
    const Duration left = record.left_in(wish.year);
    // An early return leaves part of a day, which can be had by asking for the whole.
    if (wish.length > std::chrono::ceil<std::chrono::days>(left))
      return {Verdict::too_long, record};
    const Duration length = std::min<Duration>(wish.length, left);
    record.booked += length;
    record.until += length;
    ++record.revision;
    sql.perform(
        "INSERT INTO vacations (player, year, booked_ms, until_play_ms, revision, untold) "
        "VALUES (?1, ?2, ?3, ?4, ?5, 1) ON CONFLICT (player) DO UPDATE SET "
        "year = ?2, booked_ms = ?3, until_play_ms = ?4, revision = ?5, untold = 1",
        {wish.player, record.year, record.booked.count(), to_ms(record.until), record.revision});
    store::Deadlines::store_heartbeat(sql, to_ms(wish.now));
    return {Verdict::granted, record};
  });
}

Task<std::vector<std::string>> VacationTable::untold(std::int64_t limit) {
  return database_.read([limit](Sql& sql) {
    return first_column(
        sql.query("SELECT player FROM vacations WHERE untold = 1 LIMIT ?1", {limit}));
  });
}

Task<Notes> VacationTable::notes_from(std::string player) {
  return database_.read([player = std::move(player)](Sql& sql) {
    Notes notes;
    for (Row& row : sql.query(R"sql(
        SELECT card, player, until_play_ms, revision FROM vacations, (
          SELECT card FROM games WHERE player_one = ?1 AND status = 'playing' UNION ALL
          SELECT card FROM games WHERE player_two = ?1 AND status = 'playing') AS theirs
        WHERE player = ?1)sql",
                              {player}))
      add_note(notes, row);
    return notes;
  });
}

Task<> VacationTable::mark_told(std::string player, std::int64_t revision) {
  return database_.write([player = std::move(player), revision](Sql& sql) {
    sql.perform("UPDATE vacations SET untold = 0 WHERE player = ?1 AND revision = ?2",
                {player, revision});
  });
}

Task<Notes> VacationTable::notes_for(std::vector<std::string> games, PlayTime now) {
  return database_.read([games = std::move(games), now](Sql& sql) {
    Notes notes;
    for (const std::string& game : games) {
      // The sum keeps both databases from going through everyone who is away.
      for (Row& row : sql.query(R"sql(
          SELECT card, player, until_play_ms, revision
          FROM games JOIN vacations ON player IN (player_one, player_two)
          WHERE id = ?1 AND until_play_ms + 0 > ?2)sql",
                                {game, to_ms(now)}))
        add_note(notes, row);
    }
    return notes;
  });
}

Task<> VacationTable::keep_play_time(PlayTime now) {
  return database_.write([now](Sql& sql) {
    sql.perform(
        "UPDATE heartbeat SET play_ms = ?1 "
        "WHERE play_ms < ?1 AND play_ms < (SELECT max(until_play_ms) FROM vacations)",
        {to_ms(now)});
  });
}

}  // namespace taflhall::server
