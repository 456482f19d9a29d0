#include "server/hall/room.hpp"

#include <algorithm>
#include <cassert>

#include <spdlog/spdlog.h>

#include "protocol/text.hpp"
#include "server/hall/log_json.hpp"
#include "server/hall/views.hpp"

namespace taflhall::hall {
namespace {

constexpr int max_failures = 2;
constexpr int max_conflicts = 16;

void apply_own(RoomState& state, const std::vector<LogEntry>& entries) {
  for (const LogEntry& entry : entries) {
    [[maybe_unused]] const auto applied = hall::apply(state, entry);
    assert(applied);
  }
}

void count(const LogEvent& event, const std::string& game, Metrics& metrics) {
  if (std::holds_alternative<Moved>(event)) {
    metrics.count_move();
  } else if (const auto* created = std::get_if<Created>(&event)) {
    metrics.count_game_created();
    spdlog::debug("game {} created: {}", game, created->variant);
  } else if (const auto* ended = std::get_if<Ended>(&event)) {
    metrics.count_game_finished();
    spdlog::debug("game {} ended: {}", game, ended->reason);
  }
}

/// Nullopt for a plain move, which changes nothing that a list shows.
std::optional<store::Listing> listing_after(const RoomState& state,
                                            const std::vector<LogEntry>& entries) {
  if (std::holds_alternative<Moved>(entries.back().event)) return std::nullopt;
  RoomState after = state;
  apply_own(after, entries);
  const auto id_of = [&](core::Side side) {
    return after.seats[side] ? std::optional(after.seats[side]->id) : std::nullopt;
  };
  return store::Listing{std::string(protocol::to_text(after.status())),
                        after.is_private,
                        {id_of(core::Side::one), id_of(core::Side::two)},
                        after.created_ms,
                        to_json(card_view(after))};
}

}  // namespace

Room::Room(std::string id, const Services& services, RoomObserver& observer)
    : services_(services), observer_(observer), state_{std::move(id)} {}

void Room::submit(Command command, Done done) {
  last_used_ = services_.now();
  orders_.push_back({std::move(command), std::move(done)});
  if (!is_busy_) work();
}

void Room::admit(Session& session) {
  if (!session.is_open()) return;
  auto& rooms = session.rooms();
  if (std::ranges::find(rooms, this) == rooms.end()) rooms.push_back(this);
  audience_.admit(session, state_);
}

void Room::remove(Session& session) {
  last_used_ = services_.now();
  std::erase(session.rooms(), this);
  audience_.remove(session);
}

bool Room::is_abandoned(Duration linger, Time now) const {
  return !is_busy_ && audience_.empty() && (!state_.game || has_passed(linger, last_used_, now));
}

void Room::work() {
  is_busy_ = true;
  while (!orders_.empty()) {
    if (may_be_behind_) return catch_up();
    const Order& order = orders_.front();
    if (order.failures >= max_failures || order.conflicts >= max_conflicts) {
      answer_first(tl::make_unexpected(store_unavailable()));
      continue;
    }
    auto decision = decide(state_, order.command, services_.now());
    if (decision && !decision->empty()) return commit(std::move(*decision));
    answer_first(decision.map([this](const auto& /*no_entries*/) { return this; }));
  }
  is_busy_ = false;
}

void Room::catch_up() {
  services_.store.log.read(state_.id, state_.seq, [this](const auto& answer) {
    on_read(answer);
    work();
  });
}

void Room::on_read(const store::Answer<std::vector<std::string>>& answer) {
  if (!answer) return answer_first(tl::make_unexpected(store_unavailable()));
  const auto doubtful = std::exchange(orders_.front().doubtful_entry, std::nullopt);
  const bool went_through = !answer->empty() && answer->front() == doubtful;
  if (const auto replayed = replay(*answer); !replayed) {
    spdlog::error("event {} of game {} is damaged: {}", state_.seq + 1, state_.id,
                  protocol::printable(replayed.error().message));
    return answer_first(refusal(ErrorCode::unavailable, "This game's record is damaged."));
  }
  may_be_behind_ = false;
  if (went_through) answer_first(this);
  if (!answer->empty()) publish();
}

/// Publishes every move but the last as it goes, so that the audience misses none.
core::Checked<void> Room::replay(std::span<const std::string> texts) {
  for (const std::string& text : texts) {
    const auto entry = parse_log_entry(text);
    if (!entry) return tl::make_unexpected(entry.error());
    if (std::holds_alternative<Moved>(entry->event)) audience_.publish(state_);
    if (auto applied = hall::apply(state_, *entry); !applied) return applied;
  }
  return {};
}

void Room::commit(std::vector<LogEntry> entries) {
  store::GameLog::Append append{state_.id, state_.seq, {}, listing_after(state_, entries)};
  for (const LogEntry& entry : entries) append.events.push_back(to_json(entry));
  services_.store.log.append(std::move(append), [this, entries = std::move(entries)](auto answer) {
    on_appended(answer, entries);
    work();
  });
}

void Room::on_appended(store::Answer<store::Appended> answer,
                       const std::vector<LogEntry>& entries) {
  if (answer == store::Appended::committed) {
    apply_own(state_, entries);
    if (!state_.imported_date) {
      for (const LogEntry& entry : entries) count(entry.event, state_.id, services_.metrics);
    }
    answer_first(this);
    return publish();
  }
  Order& order = orders_.front();
  ++(answer ? order.conflicts : order.failures);
  if (!answer) order.doubtful_entry = to_json(entries.front());
  may_be_behind_ = true;
}

void Room::answer_first(Refusable<Room*> answer) {
  const Done done = std::move(orders_.front().done);
  orders_.pop_front();
  done(std::move(answer));
}

void Room::publish() {
  audience_.publish(state_);
  observer_.on_change(state_);
}

}  // namespace taflhall::hall
