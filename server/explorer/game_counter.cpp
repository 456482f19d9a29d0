#include "server/explorer/game_counter.hpp"

#include <spdlog/spdlog.h>

#include "server/disk_format/json.hpp"
#include "server/explorer/tally_table.hpp"

namespace taflhall::server::explorer {
namespace {

constexpr const char* consumer_name = "explorer";

struct QueuedGame {
  std::int64_t number = 0;
  std::string id;
  std::vector<std::string> log;
};

/// What a game adds, which is nothing if it has no shelves.
struct Contribution {
  std::int64_t number = 0;
  std::vector<std::string> shelves;
  std::vector<Tally> tallies;
  std::string fingerprint;
  std::string date;
};

std::vector<QueuedGame> oldest_queued(store::Sql& sql, std::int64_t most) {
  std::vector<QueuedGame> games;
  for (store::Row& row :
       sql.query("SELECT number, game FROM explorer_queue ORDER BY number LIMIT ?1", {most})) {
    const std::array whole{store::event_table::Cursor{row.text(1)}};
    games.push_back({row.integer(0), whole[0].game, store::event_table::read(sql, whole).at(0)});
  }
  return games;
}

Contribution contribution_of(const QueuedGame& queued) {
  GameState state{queued.id};
  const auto is_sound = [&](const std::string& text) {
    const auto entry = stored::parse_log_entry(text);
    return entry && server::apply(state, *entry);
  };
  if (!std::ranges::all_of(queued.log, is_sound) || !state.outcome) {
    spdlog::warn("the explorer leaves out game {}, whose log cannot be read", queued.id);
    return {queued.number};
  }
  const core::Game& game = *state.game;
  if (state.is_private || !was_played(game, state.outcome)) return {queued.number};

  std::vector shelves{std::string(server_shelf)};
  for (const core::Side side : core::both_sides) {
    if (state.seats[side]) shelves.push_back(player_shelf(state.seats[side]->id, side));
  }
  const core::openings::Book book(game.rules());
  TallySheet sheet;
  sheet.add(queued.number, book.visits(game.start(), core::openings::moves_of(game), counted_plies),
            Score::of(state.outcome));
  sheet.sort();
  return {queued.number, std::move(shelves), sheet.tallies(), fingerprint_of(game, state.outcome),
          record_date(state.created_ms)};
}

void store_contribution(store::Sql& sql, const Contribution& game) {
  const bool is_ours =
      sql.execute("DELETE FROM explorer_queue WHERE number = ?1", {game.number}) > 0;
  if (!is_ours || game.shelves.empty()) return;
  for (const std::string& shelf : game.shelves) tally_table::add(sql, shelf, game.tallies);
  sql.perform(
      "INSERT INTO explorer_counted (fingerprint, date) VALUES (?1, ?2) ON CONFLICT DO NOTHING",
      {game.fingerprint, game.date});
}

}  // namespace

GameCounter::GameCounter(Services& services, Rooms& rooms)
    : services_(services),
      consumer_(services, consumer_name, std::bind_front(&GameCounter::queue_endings, this)) {
  rooms.signals.on_change.listen([this](const GameState& /*state*/) { has_seen_play_ = true; });
  services.timers.every(poll_period, [this] { may_have_work_ = true; });
  services.timers.on_each_tick([this] {
    if (may_have_work_ && !is_working_) detach(work());
  });
}

bool GameCounter::is_behind(store::Sql& sql) {
  return store::Feed::has_unread(sql, consumer_name, store::Feed::Kind::ended) ||
         !sql.query("SELECT number FROM explorer_queue ORDER BY number LIMIT 1", {}).empty();
}

Task<store::Feed::Effects> GameCounter::queue_endings(const FeedConsumer::Entries& entries) {
  std::vector<std::string> games;
  for (const store::Feed::Entry& entry : entries) {
    if (entry.kind == store::Feed::Kind::ended) games.push_back(entry.game);
  }
  may_have_work_ |= !games.empty();
  store::Feed::Effects queue = [games = std::move(games)](store::Sql& sql) {
    for (const std::string& game : games) {
      sql.perform(
          "INSERT INTO explorer_queue (number, game) SELECT number, id FROM games "
          "WHERE id = ?1 AND private = 0 ON CONFLICT DO NOTHING",
          {game});
    }
  };
  co_return queue;
}

Task<> GameCounter::work() {
  is_working_ = true;
  may_have_work_ = false;
  const bool is_busy = std::exchange(has_seen_play_, false);
  bool found_any = true;
  while (found_any) {
    const auto counted = co_await attempt(count_some(is_busy ? 1 : games_a_step));
    found_any = counted.value_or(false);
    if (is_busy || has_seen_play_) break;
  }
  may_have_work_ |= found_any;
  is_working_ = false;
}

Task<bool> GameCounter::count_some(std::int64_t most) {
  store::Database& database = services_.store.database;
  const auto read = [most](store::Sql& sql) { return oldest_queued(sql, most); };
  std::vector<QueuedGame> games = co_await database.read(read);
  if (games.empty()) co_return false;

  // The logs are let go on that thread too, since they may be long.
  const auto replay = [&games] {
    auto made = std::make_shared<std::vector<Contribution>>();
    for (const QueuedGame& game : std::exchange(games, {})) made->push_back(contribution_of(game));
    return made;
  };
  const std::string nobody;
  const auto contributions = co_await services_.work.carry_on(nobody, replay);
  const auto write = [contributions](store::Sql& sql) {
    for (const Contribution& game : *contributions) store_contribution(sql, game);
  };
  co_await database.write(write);
  co_return true;
}

}  // namespace taflhall::server::explorer
