#include "server/store/game_log.hpp"

#include <algorithm>

namespace taflhall::store {
namespace {

/// All that must change in the same transaction as an append's own events.
void follow_through(Sql& sql, const GameLog::Append& append) {
  std::int64_t seq = append.expected_seq + std::ssize(append.events);
  for (const auto& consequence : append.consequences) {
    const std::array event{consequence(sql)};
    event_table::add(sql, std::array{event_table::Addition{append.game, seq++, event}});
  }
  if (append.deadline)
    Deadlines::write(sql, append.game, append.deadline->deadline_ms, append.deadline->leeway_ms);
  if (append.listing) GameIndex::write(sql, append.game, *append.listing);
  if (append.after_listing) append.after_listing(sql);
  for (const Feed::Kind kind : append.news)
    Feed::write(sql, {0, kind, append.game, seq, append.at_ms, append.circumstances});
  sql.hint({Hint::Kind::events, append.game, std::to_string(seq)});
}

std::vector<Appended> append_together(Sql& sql, std::span<const GameLog::Append> appends) {
  std::vector<event_table::Addition> additions;
  for (const auto& append : appends)
    additions.push_back({append.game, append.expected_seq, append.events});
  const std::vector<bool> made = event_table::add(sql, additions);

  std::vector<Appended> results;
  std::int64_t latest_ms = 0;
  for (std::size_t n = 0; n < appends.size(); ++n) {
    results.push_back(made[n] ? Appended::committed : Appended::conflict);
    if (made[n]) follow_through(sql, appends[n]);
    if (appends[n].deadline) latest_ms = std::max(latest_ms, appends[n].deadline->now_ms);
  }
  // Play time must never resume from before an event.
  if (latest_ms > 0) Deadlines::store_heartbeat(sql, latest_ms);
  return results;
}

/// A condition must see all that was queued before it, so it begins a new run of appends.
std::vector<Appended> append_all(Sql& sql, std::span<const GameLog::Append> appends) {
  const auto has_condition = [](const auto& append) { return bool(append.condition); };
  std::vector<Appended> results;
  while (results.size() < appends.size()) {
    const auto rest = appends.subspan(results.size());
    if (rest.front().condition && !rest.front().condition(sql)) {
      results.push_back(Appended::refused);
      continue;
    }
    const auto end = std::find_if(rest.begin() + 1, rest.end(), has_condition);
    const auto run = append_together(sql, {rest.begin(), end});
    results.insert(results.end(), run.begin(), run.end());
  }
  return results;
}

}  // namespace

GameLog::GameLog(Database& database)
    : appends_(database.writer(), append_all), reads_(database.reader(), event_table::read) {}

Task<Appended> GameLog::append(Append append) { return appends_.add(std::move(append)); }

Task<std::vector<std::string>> GameLog::read(std::string game, std::int64_t after_seq) {
  return reads_.add({std::move(game), after_seq});
}

Task<std::optional<std::vector<std::string>>> GameLog::read_if_short(std::string game,
                                                                     std::int64_t most) {
  event_table::Cursor cursor{std::move(game), 0, most + 1};
  auto events = co_await reads_.add(std::move(cursor));
  if (std::ssize(events) > most) co_return std::nullopt;
  co_return std::move(events);
}

}  // namespace taflhall::store
