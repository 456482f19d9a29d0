#include "server/maintenance/check.hpp"

#include <array>

#include <fmt/format.h>

#include "server/disk_format/json.hpp"
#include "server/game/card.hpp"
#include "server/migrations/migrations.hpp"
#include "server/store/event_table.hpp"
#include "server/tournament_log/state.hpp"
#include "text/text.hpp"

namespace taflhall::store {
namespace {

using Fault = std::optional<std::string>;

constexpr std::int64_t games_a_page = 200;

constexpr const char* read_every_postgresql_table = R"sql(
  DO $$ DECLARE name regclass; BEGIN
    FOR name IN SELECT oid FROM pg_class WHERE relkind = 'r' AND relpersistence = 'p'
                  AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'meta'::regclass)
    LOOP
      EXECUTE format('SELECT sum(length(whole::text)) FROM %s AS whole', name);
    END LOOP;
  END $$
)sql";

Fault replay_log(server::GameState& state, const std::vector<std::string>& events) {
  for (const std::string& text : events) {
    const auto applied = stored::parse_log_entry(text).and_then(
        [&](const stored::LogEntry& entry) { return server::apply(state, entry); });
    if (!applied) return fmt::format("event {} is damaged: {}", state.seq + 1, applied.error());
  }
  return std::nullopt;
}

/// What a card says that is never out of date. It keeps names and ratings as they once were.
std::vector<std::string> facts_of(const stored::Card& card) {
  std::vector<std::string> facts{card.game, card.variant, std::string(to_text(card.status))};
  for (const auto& [side, player] : card.players)
    facts.push_back(player ? side + player->id : side);
  if (card.result) facts.push_back(card.result->winner.value_or("") + card.result->reason);
  return facts;
}

class Checker {
 public:
  Checker(Sql& sql, const std::function<void(const std::string&)>& report)
      : sql_(sql), report_(report), is_sqlite_(sql.dialect() == Dialect::sqlite) {}

  CheckTotals run() {
    begin();
    check_pages();
    check_logs();
    find_listings_without_logs();
    if (format_ >= 2) check_dormancy();
    if (format_ >= 2) check_tournaments();
    return totals_;
  }

 private:
  void begin() {
    if (!is_sqlite_) sql_.run_script("SET idle_in_transaction_session_timeout = 0");
    sql_.begin();
    const char* find_meta = is_sqlite_ ? "SELECT 1 FROM sqlite_master WHERE name = 'meta'"
                                       : "SELECT 1 WHERE to_regclass('meta') IS NOT NULL";
    if (sql_.query(find_meta, {}).empty()) throw SqlError("it holds no taflhall data");
    format_ = read_format(sql_);
  }

  void check_pages() {
    if (!is_sqlite_) return sql_.run_script(read_every_postgresql_table);
    try {
      for (const std::string& line : first_column(sql_.query("PRAGMA integrity_check", {}))) {
        if (line != "ok") note("the file", line);
      }
    } catch (const CorruptionError& failure) {
      note("the file", failure.what());
    }
  }

  /// Calls `visit` with each row's id and number. `statement` takes an id and a limit.
  void for_each_log(const char* statement,
                    const std::function<void(const std::string&, std::int64_t)>& visit) {
    for (std::string game;;) {
      auto page = sql_.query(statement, {game, games_a_page});
      if (page.empty()) return;
      for (Row& row : page) {
        game = row.text(0);
        visit(game, row.integer(1));
      }
    }
  }

  void check_logs() {
    const char* heads = is_sqlite_
                            ? "SELECT game, seq FROM logs WHERE game > ?1 ORDER BY game LIMIT ?2"
                            : "SELECT game, max(seq) FROM events WHERE game > ?1 GROUP BY game "
                              "ORDER BY game LIMIT ?2";
    for_each_log(heads, [this](const std::string& game, std::int64_t last_seq) {
      ++totals_.games;
      totals_.events += last_seq;
      try {
        if (const Fault fault = check_game(game, last_seq)) note("game " + game, *fault);
      } catch (const CorruptionError& failure) {
        note("game " + game, failure.what());
        if (!is_sqlite_) throw;  // that has ended the transaction
      }
    });
    if (!is_sqlite_ || totals_.faults > 0) return;
    const std::int64_t rows = sql_.query("SELECT count(*) FROM events", {}).at(0).integer(0);
    if (rows > totals_.events)
      note("events", fmt::format("no log leads to {} of them", rows - totals_.events));
  }

  Fault check_game(const std::string& game, std::int64_t last_seq) {
    const std::array cursors{event_table::Cursor{game}};
    const std::vector<std::string> events = std::move(event_table::read(sql_, cursors).at(0));
    if (events.empty() || std::ssize(events) != last_seq)
      return fmt::format("its log should have {} events, and has {}", last_seq, events.size());
    server::GameState state{game};
    if (Fault fault = replay_log(state, events)) return fault;
    if (Fault fault = compare_listing(state)) return fault;
    if (state.running_clock() && state.deadline() &&
        sql_.query("SELECT 1 FROM deadlines WHERE game = ?1", {game}).empty())
      return "its clock is running, and it has no deadline";
    return std::nullopt;
  }

  Fault compare_listing(const server::GameState& state) {
    auto rows = sql_.query(
        "SELECT status, private, player_one, player_two, invited, card FROM games WHERE id = ?1",
        {state.id});
    if (rows.empty()) return "it has a log, and is not in the index";
    const auto id_at = [&](core::Side side) {
      return state.seats[side] ? state.seats[side]->id : "";
    };
    const std::array<std::pair<const char*, std::string>, 5> logged{{
        {"status", std::string(to_text(state.status()))},
        {"private", state.is_private ? "1" : "0"},
        {"player_one", id_at(core::Side::one)},
        {"player_two", state.is_local ? "" : id_at(core::Side::two)},
        {"invited", state.open_challenge() ? state.invited->id : ""},
    }};
    for (std::size_t n = 0; n < logged.size(); ++n) {
      const auto& [column, value] = logged.at(n);
      if (const std::string listed = rows[0].text(n); listed != value)
        return fmt::format(R"(the index has {} "{}", and the log "{}")", column, listed, value);
    }
    const auto cards = stored::parse_cards({rows[0].text(logged.size())});
    if (cards.empty()) return "its card in the index is damaged";
    if (facts_of(cards[0]) != facts_of(server::card_of(state)))
      return "its card in the index disagrees with the log";
    return std::nullopt;
  }

  void find_listings_without_logs() {
    const char* listed = is_sqlite_
                             ? "SELECT id, EXISTS (SELECT 1 FROM logs WHERE game = games.id) "
                               "FROM games WHERE id > ?1 ORDER BY id LIMIT ?2"
                             : "SELECT id, (SELECT coalesce(max(seq), 0) FROM events "
                               R"(WHERE game = games.id COLLATE "C") )"
                               "FROM games WHERE id > ?1 ORDER BY id LIMIT ?2";
    for_each_log(listed, [this](const std::string& game, std::int64_t logged) {
      if (logged == 0) note("game " + game, "it is in the index, and has no log");
    });
  }

  void check_dormancy() {
    if (totals_.faults > 0) return;  // a damaged row would be reported twice
    for (const std::string& game : first_column(sql_.query(
             "SELECT id FROM games WHERE status = 'over' AND awake = 1 LIMIT ?1", {games_a_page})))
      note("game " + game, "it is over, and still counts towards --max-games");
    const auto counts = sql_.query(
        "SELECT games, (SELECT count(*) FROM games WHERE awake = 1) FROM awake_count", {});
    if (counts.empty()) return note("the index", "its count of games in play is missing");
    const std::int64_t counted = counts[0].integer(0);
    if (const std::int64_t awake = counts[0].integer(1); counted != awake)
      note("the index", fmt::format("it counts {} games in play, and has {}", counted, awake));
  }

  void check_tournaments() {
    const char* heads = "SELECT id, seq FROM tournaments WHERE id > ?1 ORDER BY id LIMIT ?2";
    for_each_log(heads, [this](const std::string& id, std::int64_t last_seq) {
      if (const Fault fault = check_tournament(id, last_seq)) note("tournament " + id, *fault);
    });
  }

  Fault check_tournament(const std::string& id, std::int64_t last_seq) {
    const auto events = first_column(
        sql_.query("SELECT body FROM tournament_events WHERE tournament = ?1 ORDER BY seq", {id}));
    if (std::ssize(events) != last_seq)
      return fmt::format("its log should have {} events, and has {}", last_seq, events.size());
    server::tournament::State state{id};
    if (const auto applied = replay(state, events); !applied)
      return fmt::format("event {} is damaged: {}", state.seq + 1, applied.error());
    for (const auto leg : state.legs_where([&](auto any) { return state.board(any).has_game(); })) {
      const std::string& game = state.board(leg).game;
      if (sql_.query("SELECT 1 FROM games WHERE id = ?1", {game}).empty())
        return fmt::format("its game {} is missing", game);
    }
    return std::nullopt;
  }

  void note(std::string_view where, std::string_view what) {
    ++totals_.faults;
    report_(text::printable(fmt::format("{}: {}", where, what)));
  }

  Sql& sql_;
  const std::function<void(const std::string&)>& report_;
  bool is_sqlite_;
  std::int64_t format_ = 0;
  CheckTotals totals_;
};

}  // namespace

CheckTotals check_store(const Location& location,
                        const std::function<void(const std::string&)>& report) {
  try {
    return Checker(*location.open(Access::read), report).run();
  } catch (const SqlError& failure) {
    throw std::runtime_error(fmt::format("cannot read {}: {}.", location.name(), failure.what()));
  }
}

}  // namespace taflhall::store
