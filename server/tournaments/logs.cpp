#include "server/tournaments/logs.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "server/secrets/secrets.hpp"
#include "server/tournaments/announcements.hpp"
#include "server/tournaments/tables.hpp"
#include "text/text.hpp"

namespace taflhall::server::tournament {
namespace {

constexpr Turns::Limits turn_limits{.at_once = 64, .waiting_by_client = 1024, .waiting = 8192};
constexpr int max_conflicts = 16;
/// A longer stretch of a log is replayed on another thread.
constexpr std::size_t light_events = 32;

auto no_such_tournament() {
  return refusal(ErrorCode::no_such_tournament, {"error.no_such_tournament"});
}

void check_id(const std::string& id) {
  if (!is_well_formed_id(id)) throw Refusal(no_such_tournament().value());
}

Snapshot replayed(const State& known, const std::vector<std::string>& events) {
  auto state = std::make_shared<State>(known);
  const Applied applied = replay(*state, events);
  if (applied) return state;
  spdlog::error("event {} of tournament {} is damaged: {}", state->seq + 1, state->id,
                text::printable(applied.error()));
  throw Refusal(ErrorCode::unavailable, {std::string(damaged_key)});
}

}  // namespace

Logs::Logs(Services& services, NoticeWriter notices)
    : services_(services), notices_(std::move(notices)), turns_(services.post, turn_limits) {
  services.timers.every(linger, [this] {
    std::erase_if(held_, [this](const auto& entry) {
      return has_passed(linger, entry.second.used, services_.now());
    });
  });
}

Task<Snapshot> Logs::load(std::string id) {
  check_id(id);
  // All who ask for it at once wait for one replay.
  Turns::Turn turn;
  if (!held_.contains(id)) turn = co_await turns_.take(id);
  Snapshot state = co_await catch_up(id);
  if (state->seq == 0) throw Refusal(no_such_tournament().value());
  co_return state;
}

Task<Snapshot> Logs::change(std::string id, Decide decide, Condition condition) {
  const Decide decide_if_there = [decide = std::move(decide)](Change& change) {
    return change.state().seq == 0 ? no_such_tournament() : decide(change);
  };
  return create(std::move(id), decide_if_there, std::move(condition));
}

Task<Snapshot> Logs::create(std::string id, Decide decide, Condition condition) {
  check_id(id);
  const Turns::Turn turn = co_await turns_.take(id);
  for (int conflicts = 0; conflicts < max_conflicts; ++conflicts) {
    const Snapshot before = co_await catch_up(id);
    Change change(*before, services_.wall());
    if (const Decided decided = decide(change); !decided) throw Refusal(decided.error());
    if (change.entries().empty()) co_return before;
    const bool is_committed = co_await commit(*before, change, condition);
    if (!is_committed) continue;
    Snapshot after = hold(std::make_shared<const State>(std::move(change).state()));
    on_change(*after);
    co_return after;
  }
  throw Failure();
}

Task<Snapshot> Logs::catch_up(const std::string& id) {
  const Snapshot known = held(id);
  const auto read = [id, seq = known->seq](store::Sql& sql) {
    return tables::events_after(sql, id, seq);
  };
  const std::vector<std::string> events = co_await services_.store.database.read(read);
  // Someone else may have replayed these meanwhile.
  if (Snapshot latest = held(id); latest->seq >= known->seq + std::ssize(events))
    co_return hold(std::move(latest));
  const auto replay_them = [&] { return replayed(*known, events); };
  if (events.size() <= light_events) co_return hold(replay_them());
  co_return hold(co_await services_.work.load(own_account, replay_them));
}

Task<bool> Logs::commit(const State& before, const Change& change, const Condition& condition) {
  using Written = tl::expected<bool, Objection>;
  auto write = [append = tables::Append(before, change), drafts = announcements_of(change),
                notices = notices_, condition](store::Sql& sql) -> Written {
    if (tables::is_outdated(sql, append)) return false;
    if (auto objection = condition ? condition(sql) : std::nullopt)
      return tl::make_unexpected(std::move(*objection));
    tables::write(sql, append);
    for (const NoticeDraft& draft : drafts) notices.add(sql, draft);
    return true;
  };
  const Written written = co_await services_.store.database.write(std::move(write));
  if (!written) throw Refusal(written.error().code, written.error().why);
  co_return *written;
}

/// Gives the latest that is known, which may be later than `state`.
Snapshot Logs::hold(Snapshot state) {
  if (state->seq == 0) return state;
  if (held_.size() >= max_held && !held_.contains(state->id))
    held_.erase(
        std::ranges::min_element(held_, {}, [](const auto& entry) { return entry.second.used; }));
  Held& held = held_[state->id];
  if (!held.state || held.state->seq < state->seq) held.state = std::move(state);
  held.used = services_.now();
  return held.state;
}

Snapshot Logs::held(const std::string& id) const {
  const auto found = held_.find(id);
  return found == held_.end() ? std::make_shared<const State>(State{id}) : found->second.state;
}

}  // namespace taflhall::server::tournament
