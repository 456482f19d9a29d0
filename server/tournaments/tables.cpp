#include "server/tournaments/tables.hpp"

#include "server/tournament_log/course.hpp"

namespace taflhall::server::tournament::tables {
namespace {

using store::Row;
using store::Sql;

void write_parts(Sql& sql, const Append& append) {
  for (const std::string& player : append.gone)
    sql.perform("DELETE FROM tournament_players WHERE player = ?1 AND tournament = ?2",
                {player, append.id});
  for (const auto& [player, part] : append.changed_parts) {
    sql.perform(
        R"sql(
      INSERT INTO tournament_players (player, tournament, role, unfinished, playing, place, at_ms)
      VALUES (?1, ?2, ?3, ?4, ?5, NULLIF(?6, -1), ?7)
      ON CONFLICT (player, tournament) DO UPDATE SET
        role = ?3, unfinished = ?4, playing = ?5, place = excluded.place, at_ms = ?7)sql",
        {player, append.id, part.role, part.is_unfinished ? 1 : 0, part.is_playing ? 1 : 0,
         part.place.value_or(-1), part.at_ms});
  }
}

std::vector<Own> own_in(std::vector<Row> rows) {
  std::vector<Own> own;
  own.reserve(rows.size());
  for (Row& row : rows) own.push_back({row.text(0), row.text(1), row.integer_or_null(2)});
  return own;
}

}  // namespace

Append::Append(const State& before, const Change& change)
    : id(before.id),
      expected_seq(before.seq),
      status(change.state().status),
      organiser(change.state().terms.organiser.id),
      list_order(list_order_of(change.state())),
      card(to_json(card_of(change.state()))),
      changed_parts(parts_in(change.state())) {
  for (const logged::Entry& entry : change.entries()) events.push_back(to_json(entry));
  if (const auto next = next_duty(change.state())) due_ms = to_ms(next->due);
  for (const auto& [player, part] : parts_in(before)) {
    const auto now = changed_parts.find(player);
    if (now == changed_parts.end()) {
      gone.push_back(player);
    } else if (now->second == part) {
      changed_parts.erase(now);
    }
  }
}

bool is_outdated(Sql& sql, const Append& append) {
  const auto rows = sql.query("SELECT seq FROM tournaments WHERE id = ?1", {append.id});
  return (rows.empty() ? 0 : rows.front().integer(0)) != append.expected_seq;
}

void write(Sql& sql, const Append& append) {
  std::int64_t seq = append.expected_seq;
  for (const std::string& event : append.events)
    sql.perform("INSERT INTO tournament_events (tournament, seq, body) VALUES (?1, ?2, ?3)",
                {append.id, ++seq, event});
  sql.perform(
      R"sql(
    INSERT INTO tournaments (id, seq, status, organiser, list_order, due_ms, card)
    VALUES (?1, ?2, ?3, ?4, NULLIF(?5, -1), NULLIF(?6, -1), ?7)
    ON CONFLICT (id) DO UPDATE SET
      seq = ?2, status = ?3, list_order = excluded.list_order, due_ms = excluded.due_ms, card = ?7)sql",
      {append.id, seq, to_text(append.status), append.organiser, append.list_order.value_or(-1),
       append.due_ms.value_or(-1), append.card});
  write_parts(sql, append);
  sql.hint({store::Hint::Kind::tournament, append.id});
}

std::vector<std::string> events_after(Sql& sql, std::string_view id, std::int64_t seq) {
  return store::first_column(sql.query(
      "SELECT body FROM tournament_events WHERE tournament = ?1 AND seq > ?2 ORDER BY seq",
      {id, seq}));
}

std::vector<std::string> due_by(Sql& sql, Time now, std::int64_t limit) {
  return store::first_column(
      sql.query("SELECT id FROM tournaments WHERE due_ms <= ?1 ORDER BY due_ms LIMIT ?2",
                {to_ms(now), limit}));
}

void put_off(Sql& sql, std::string_view id, Time until) {
  sql.perform("UPDATE tournaments SET due_ms = ?2 WHERE id = ?1", {id, to_ms(until)});
}

void add_departures(Sql& sql, const std::string& player) {
  sql.perform(
      "INSERT INTO tournament_player_changes (tournament, player) SELECT tournament, player "
      "FROM tournament_players WHERE player = ?1 AND unfinished = 1 ON CONFLICT DO NOTHING",
      {player});
}

void add_renamings(Sql& sql, const std::string& player) {
  sql.perform(
      "INSERT INTO tournament_player_changes (tournament, player) SELECT tournament, player "
      "FROM tournament_players WHERE player = ?1 ON CONFLICT DO NOTHING",
      {player});
}

std::vector<PlayerChange> player_changes(Sql& sql, std::int64_t limit) {
  std::vector<PlayerChange> found;
  for (Row& row :
       sql.query("SELECT tournament, player FROM tournament_player_changes LIMIT ?1", {limit}))
    found.push_back({row.text(0), row.text(1)});
  return found;
}

void forget(Sql& sql, const PlayerChange& changed) {
  sql.perform("DELETE FROM tournament_player_changes WHERE tournament = ?1 AND player = ?2",
              {changed.tournament, changed.player});
}

std::int64_t count_organised_by(Sql& sql, std::string_view player) {
  return sql
      .query("SELECT count(*) FROM tournaments WHERE organiser = ?1 AND status <> 'over'", {player})
      .at(0)
      .integer(0);
}

std::int64_t count_played_by(Sql& sql, std::string_view player) {
  return sql
      .query(
          "SELECT count(*) FROM tournament_players "
          "WHERE player = ?1 AND unfinished = 1 AND playing = 1",
          {player})
      .at(0)
      .integer(0);
}

std::vector<Listed> listed(Sql& sql, Status status, const Listed& last, std::int64_t limit) {
  std::vector<Listed> found;
  for (Row& row : sql.query("SELECT card, list_order, id FROM tournaments WHERE status = ?1 "
                            "AND list_order IS NOT NULL AND (list_order, id) > (?2, ?3) "
                            "ORDER BY list_order, id LIMIT ?4",
                            {to_text(status), last.list_order, last.id, limit}))
    found.push_back({row.text(0), row.integer(1), row.text(2)});
  return found;
}

std::vector<Own> of_player(Sql& sql, std::string_view player, std::int64_t limit) {
  return own_in(
      sql.query("SELECT card, role, place FROM tournament_players "
                "JOIN tournaments ON id = tournament WHERE player = ?1 "
                "ORDER BY unfinished DESC, at_ms DESC LIMIT ?2",
                {player, limit}));
}

std::vector<Own> places_of(Sql& sql, std::string_view player, bool includes_unlisted,
                           std::int64_t limit) {
  return own_in(
      sql.query("SELECT card, '', place FROM tournament_players "
                "JOIN tournaments ON id = tournament WHERE player = ?1 AND place <= 3 "
                "AND (list_order IS NOT NULL OR ?2 = 1) ORDER BY at_ms DESC LIMIT ?3",
                {player, includes_unlisted ? 1 : 0, limit}));
}

}  // namespace taflhall::server::tournament::tables
