#include "server/hall/room.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "server/hall/log_json.hpp"
#include "text/text.hpp"

namespace taflhall::hall {
namespace {

constexpr int max_failures = 2;
constexpr int max_conflicts = 16;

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

}  // namespace

Room::Room(std::string id, const Services& services, Timekeeper& timekeeper, RoomObserver& observer)
    : services_(services),
      timekeeper_(timekeeper),
      observer_(observer),
      state_{std::move(id)},
      audience_(services.now(), services.store.database.is_shared()) {}

void Room::submit(Command command, Done done) {
  last_used_ = services_.now();
  orders_.push_back({std::move(command), std::move(done), reads_begun_});
  if (!is_busy_) work();
}

void Room::admit(Session& session) {
  if (!session.is_open()) return;
  auto& rooms = session.rooms();
  if (std::ranges::find(rooms, this) == rooms.end()) rooms.push_back(this);
  audience_.admit(session, state_, timekeeper_.now(), chat_.lines());
}

void Room::remove(Session& session) {
  last_used_ = services_.now();
  std::erase(session.rooms(), this);
  audience_.remove(session, last_used_);
}

void Room::tell(const store::ChatLine& line) {
  // Otherwise it has been told already, or must wait for one that came through another node.
  chat_.add(line) ? audience_.tell(state_, line) : hear(state_.seq, line.number);
}

void Room::hear(std::int64_t seq, std::int64_t chat_lines) {
  chat_.note_stored(chat_lines);
  const bool is_behind = seq > state_.seq || lacks_chat();
  const bool will_read = is_busy_ && !orders_.empty() &&
                         orders_.back().reads_before == reads_begun_ &&
                         std::holds_alternative<command::Look>(orders_.back().command);
  if (is_behind && !will_read && (is_busy_ || !audience_.empty()))
    submit(command::Look{}, [](const auto& /*room*/) {});
}

void Room::set_attendance_elsewhere(const store::Attendance& elsewhere) {
  audience_.set_elsewhere(elsewhere, services_.now());
  audience_.announce_presence(state_, services_.now());
}

void Room::tick(Time now) {
  if (audience_.take_change()) observer_.on_attendance(state_.id, attendance());
  audience_.announce_presence(state_, now);
  if (state_.clock && !is_busy_ && is_overdue(state_, moment()))
    submit(command::CallTime{}, [](const auto& /*room*/) {});
}

Moment Room::moment() const {
  Moment now{services_.now(), timekeeper_.now()};
  if (state_.clock) {
    now.lag = audience_.round_trip(state_.game->position().turn);
    now.gone = audience_.gone(state_, now.wall);
    now.mover_is_elsewhere = audience_.is_elsewhere(state_.game->position().turn);
  }
  return now;
}

bool Room::is_abandoned(Duration linger, Time now) const {
  return !is_busy_ && audience_.empty() && (!state_.game || has_passed(linger, last_used_, now));
}

void Room::work() {
  is_busy_ = true;
  while (!orders_.empty()) {
    if (may_be_behind_) return catch_up();
    if (lacks_chat()) return load_chat();
    Order& order = orders_.front();
    if (order.failures >= max_failures || order.conflicts >= max_conflicts) {
      answer_first(tl::make_unexpected(store_unavailable()));
      continue;
    }
    // A fallen flag is recorded first, and then the order is decided in the light of it.
    const Moment now = moment();
    order.is_preempted = is_overdue(state_, now);
    auto decision = decide(state_, order.is_preempted ? command::CallTime{} : order.command, now);
    if (decision && !decision->empty()) return commit(std::move(*decision));
    // An append would have found out that another node was ahead. An answer without one must look.
    if (services_.store.database.is_shared() && last_good_read_ <= order.reads_before)
      return catch_up();
    answer_first(decision.map([this](const auto& /*no_entries*/) { return this; }));
  }
  is_busy_ = false;
}

void Room::load_chat() {
  services_.store.chat.read(state_.id, [this, stored = chat_.stored()](const auto& lines) {
    if (lines) {
      for (const store::ChatLine& line : chat_.load(*lines, stored)) audience_.tell(state_, line);
    } else {
      answer_first(tl::make_unexpected(store_unavailable()));
    }
    work();
  });
}

void Room::catch_up() {
  ++reads_begun_;
  services_.store.log.read(state_.id, state_.seq, [this](const auto& answer) {
    on_read(answer);
    work();
  });
}

void Room::on_read(const store::Answer<std::vector<std::string>>& answer) {
  if (!answer) return answer_first(tl::make_unexpected(store_unavailable()));
  const auto& doubtful = orders_.front().doubtful_entries;
  const bool had_rematch = state_.rematch.has_value();
  const bool went_through = !answer->empty() && std::ranges::count(doubtful, answer->front()) > 0;
  if (const auto replayed = replay(*answer); !replayed) {
    spdlog::error("event {} of game {} is damaged: {}", state_.seq + 1, state_.id,
                  text::printable(words::english(replayed.error().phrase)));
    return answer_first(refusal(ErrorCode::unavailable, "This game's record is damaged."));
  }
  may_be_behind_ = false;
  last_good_read_ = reads_begun_;
  if (!state_.game) chat_.load({}, 0);  // there is none to load
  if (went_through) answer_first(this);
  if (!answer->empty()) publish();
  if (state_.rematch && !had_rematch && !audience_.empty()) observer_.on_rematch(state_);
}

/// Publishes every move but the last as it goes, so that the audience misses none.
core::Checked<void> Room::replay(std::span<const std::string> texts) {
  for (const std::string& text : texts) {
    const auto entry = parse_log_entry(text);
    if (!entry) return tl::make_unexpected(entry.error());
    timekeeper_.catch_up(PlayTime(Duration(entry->play_ms.value_or(0))));
    if (std::holds_alternative<Moved>(entry->event)) audience_.publish(state_, timekeeper_.now());
    if (auto applied = hall::apply(state_, *entry); !applied) return applied;
  }
  return {};
}

void Room::commit(std::vector<LogEntry> entries) {
  const auto pending = std::make_shared<std::vector<LogEntry>>(std::move(entries));
  services_.store.log.append(plan_append(state_, pending), [this, pending](auto answer) {
    on_appended(answer, *pending);
    work();
  });
}

void Room::on_appended(store::Answer<store::Appended> answer,
                       const std::vector<LogEntry>& entries) {
  if (answer == store::Appended::committed) {
    apply_decided(state_, entries);
    if (!state_.imported_date) {
      for (const LogEntry& entry : entries) count(entry.event, state_.id, services_.metrics);
    }
    if (!orders_.front().is_preempted) answer_first(this);
    return publish();
  }
  Order& order = orders_.front();
  ++(answer ? order.conflicts : order.failures);
  if (!answer && !order.is_preempted) order.doubtful_entries.push_back(to_json(entries.front()));
  may_be_behind_ = true;
}

void Room::answer_first(Refusable<Room*> answer) {
  const Done done = std::move(orders_.front().done);
  orders_.pop_front();
  done(std::move(answer));
}

void Room::publish() {
  audience_.publish(state_, timekeeper_.now());
  if (state_.outcome && !std::exchange(was_over_, true)) audience_.reveal(state_, chat_.lines());
  observer_.on_change(state_);
}

}  // namespace taflhall::hall
