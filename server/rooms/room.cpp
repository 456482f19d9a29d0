#include "server/rooms/room.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "server/disk_format/json.hpp"

namespace taflhall::server {
namespace {

constexpr int max_failures = 2;
constexpr int max_conflicts = 16;
/// The mover's node calls time itself. One that has not in this long is taken to be dead.
constexpr Duration patience_with_other_nodes = std::chrono::seconds(10);

void count(const stored::LogEvent& event, const std::string& game, Metrics& metrics) {
  if (std::holds_alternative<stored::Moved>(event)) {
    metrics.count_move();
  } else if (const auto* created = std::get_if<stored::Created>(&event)) {
    metrics.count_game_created();
    spdlog::debug("game {} created: {}", game, created->variant);
  } else if (const auto* ended = std::get_if<stored::Ended>(&event)) {
    metrics.count_game_finished();
    spdlog::debug("game {} ended: {}", game, ended->reason);
  }
}

}  // namespace

Room::Room(std::string id, const Services& services, PlayClock& play_clock, GameLoader& loader,
           const RoomSignals& signals)
    : services_(services),
      play_clock_(play_clock),
      loader_(loader),
      signals_(signals),
      state_{std::move(id)},
      audience_(services.now(), services.store.database.is_shared(), play_clock.hold()) {}

Task<Room*> Room::submit(Command command, Duration waited) {
  last_used_ = services_.now();
  Order order{std::move(command), reads_begun_};
  Task<Room*> answer = order.answer.task();
  const auto* rename = std::get_if<command::Rename>(&order.command);
  if (rename != nullptr && orders_.merge(*rename)) {
    order.answer.fulfil(this);
  } else if (!orders_.has_room_for(order.command, state_)) {
    order.answer.fail(Refusal(ErrorCode::unavailable, {"error.game_busy"}));
  } else {
    if (state_.clock || !state_.game) order.arrived = play_clock_.now() - waited;
    // An import makes its games with no room, so one that was not there may be by now.
    if (!is_busy_ && !state_.game) may_be_behind_ = true;
    orders_.push(std::move(order));
    if (!is_busy_) static_cast<void>(work());  // which catches everything
  }
  return answer;
}

void Room::admit(Session& session) {
  if (session.subscribe(*this)) audience_.admit(session, state_, play_clock_.now(), chat_.lines());
  resume_clock_if_due();
}

void Room::on_unsubscribed(Session& session) {
  last_used_ = services_.now();
  audience_.remove(session, last_used_);
}

void Room::tell(const store::ChatLine& line) {
  // Otherwise it has been told already, or must wait for one that came through another node.
  chat_.add(line) ? audience_.tell(state_, line) : note_stored(state_.seq, line.number);
}

void Room::note_stored(std::int64_t seq, std::int64_t chat_lines) {
  chat_.note_stored(chat_lines);
  const bool is_behind = seq > state_.seq || lacks_chat();
  const bool will_read = is_busy_ && !orders_.empty() &&
                         orders_.back().reads_before == reads_begun_ &&
                         std::holds_alternative<command::Read>(orders_.back().command);
  if (is_behind && !will_read && (is_busy_ || !audience_.empty())) detach(submit(command::Read{}));
}

void Room::set_attendance_elsewhere(const store::Attendance& elsewhere) {
  audience_.set_elsewhere(elsewhere, services_.now());
  audience_.announce_presence(state_, services_.now());
}

void Room::tick(Time now) {
  if (audience_.take_change()) signals_.on_attendance(state_.id, attendance());
  audience_.announce_presence(state_, now);
  if (state_.clock && !is_busy_ && is_out_of_time(command::CallTime{}, moment()))
    detach(submit(command::CallTime{}));
  if (!is_busy_) resume_clock_if_due();
  if (is_busy_ && !state_.game)
    loader_.hurry(state_.id, [this](const auto& player) { return orders_.has_order_from(player); });
}

void Room::resume_clock_if_due() {
  if (state_.clock && audience_.should_resume(state_, play_clock_.now()))
    detach(submit(command::Resume{state_.game->position().turn}));
}

Moment Room::moment() const {
  Moment now{services_.wall(), play_clock_.now()};
  if (state_.clock) {
    now.lag = audience_.round_trip(state_.game->position().turn);
    now.gone = audience_.gone(state_, services_.now());
    now.hold = hold();
    now.mover_is_elsewhere = audience_.is_elsewhere(state_.game->position().turn);
  }
  return now;
}

/// Not while a move that came in time may still be waiting: behind its connection's other requests,
/// or on the mover's own node. That does not excuse a later move from another connection.
bool Room::is_out_of_time(const Command& next, Moment now) const {
  if (!is_overdue(state_, now)) return false;
  const auto* move = std::get_if<command::Play>(&next);
  if (move != nullptr && state_.side_of(move->player_id) == state_.game->position().turn)
    return true;
  now.waited = std::max(now.waited, now.mover_is_elsewhere ? patience_with_other_nodes
                                                           : audience_.wait_of_move(state_));
  return is_overdue(state_, now);
}

bool Room::is_abandoned(Duration linger, Time now) const {
  return !is_busy_ && audience_.empty() && (!state_.game || has_passed(linger, last_used_, now));
}

Task<> Room::work() {
  is_busy_ = true;
  while (!orders_.empty()) {
    try {
      co_await take_step();
    } catch (const std::exception&) {
      const Refusal refusal(error_for_current_exception());
      if (!orders_.empty()) take_first_order().fail(refusal);
    }
  }
  is_busy_ = false;
}

/// Answers the first order, or does the next thing that it needs.
Task<> Room::take_step() {
  if (may_be_behind_) co_return co_await load_new_entries();
  if (lacks_chat()) co_return co_await load_chat();
  const Order& order = orders_.front();
  if (order.failures >= max_failures || order.conflicts >= max_conflicts) throw Failure();
  if (play_clock_.may_be_behind()) {
    const bool has_answer = co_await play_clock_.ask_other_nodes();
    if (!has_answer) ++orders_.front().failures;
    co_return;
  }

  // A fallen flag is recorded first, and then the order is decided in the light of it.
  Moment now = moment();
  if (state_.clock) now.waited = now.play - order.arrived;
  const bool has_flag_fallen = is_out_of_time(order.command, now);
  // What was due when it was ordered may not be now.
  if (!has_flag_fallen && std::holds_alternative<command::CallTime>(order.command))
    co_return take_first_order().fulfil(this);
  if (has_flag_fallen && !audience_.knows_elsewhere()) co_return co_await ask_who_is_elsewhere();
  auto decision = has_flag_fallen ? decide(state_, command::CallTime{}, now)
                                  : decide(state_, order.command, now);
  if (decision && !decision->empty())
    co_return co_await commit(std::move(*decision), /*answers_order=*/!has_flag_fallen);
  // An append would have found out that another node was ahead. An answer without one must look.
  if (services_.store.database.is_shared() && last_good_read_ <= order.reads_before)
    co_return co_await load_new_entries();
  decision ? take_first_order().fulfil(this) : take_first_order().fail(Refusal(decision.error()));
}

Task<> Room::ask_who_is_elsewhere() {
  const std::vector<std::string> games(1, state_.id);
  const auto statuses = co_await services_.store.nodes.check_games(games);
  set_attendance_elsewhere(statuses.at(0).elsewhere);
}

Task<> Room::load_chat() {
  const std::int64_t stored = chat_.stored();
  const auto lines = co_await services_.store.chat.read(state_.id);
  for (const store::ChatLine& line : chat_.load(lines, stored)) audience_.tell(state_, line);
}

Task<> Room::load_new_entries() {
  ++reads_begun_;
  const std::int64_t seq_before = state_.seq;
  const bool had_rematch = state_.rematch.has_value();
  std::string first_new;
  Applied replayed;
  if (seq_before == 0) {
    const Command& wanted = orders_.front().command;
    const auto* read = std::get_if<command::Read>(&wanted);
    const command::Read asker = read != nullptr ? *read : command::Read{sender_of(wanted)};
    GameLoader::Loaded loaded = co_await loader_.load(state_.id, asker, GameLoader::For::room);
    state_ = std::move(loaded.state);
    play_clock_.catch_up(loaded.reached);
    first_new = std::move(loaded.first_entry);
    replayed = std::move(loaded.applied);
  } else {
    const auto texts = co_await services_.store.log.read(state_.id, state_.seq);
    if (!texts.empty()) first_new = texts.front();
    replayed = replay(texts);
  }
  signals_.on_replay(state_.id, replayed.has_value());
  if (!replayed) throw report_damage(state_, replayed.error());

  const bool went_through = std::ranges::count(orders_.front().doubtful_entries, first_new) > 0;
  may_be_behind_ = false;
  last_good_read_ = reads_begun_;
  if (!state_.game) chat_.load({}, 0);  // there is none to load
  if (went_through) take_first_order().fulfil(this);
  if (state_.seq > seq_before) publish();
  if (state_.rematch && !had_rematch && !audience_.empty()) signals_.on_rematch_elsewhere(state_);
}

/// Publishes every move but the last as it goes, so that the audience misses none.
Applied Room::replay(std::span<const std::string> texts) {
  for (const std::string& text : texts) {
    const auto entry = stored::parse_log_entry(text);
    if (!entry) return tl::make_unexpected(entry.error());
    play_clock_.catch_up(PlayTime(Duration(entry->play_ms.value_or(0))));
    if (std::holds_alternative<stored::Moved>(entry->event))
      audience_.publish(state_, play_clock_.now());
    if (auto applied = server::apply(state_, *entry); !applied) return applied;
  }
  return {};
}

Task<> Room::commit(std::vector<stored::LogEntry> decided, bool answers_order) {
  const auto entries = std::make_shared<std::vector<stored::LogEntry>>(std::move(decided));
  PendingObjection objection;
  bool has_news = false;
  // Apart, so that the append is not kept in this frame while it waits.
  const auto start = [&] {
    Witnesses witnesses{.audience = &audience_};
    if (answers_order) witnesses.actor = sender_of(orders_.front().command);
    store::GameLog::Append append = plan_append(state_, entries, signals_, objection, witnesses);
    has_news = !append.news.empty();
    return services_.store.log.append(std::move(append));
  };
  const auto appended = co_await start().or_none();

  if (appended == store::Appended::refused) throw Refusal((*objection)->code, (*objection)->why);
  if (appended != store::Appended::committed) {
    Order& order = orders_.front();
    ++(appended ? order.conflicts : order.failures);
    if (!appended && answers_order) order.doubtful_entries.push_back(to_json(entries->front()));
    may_be_behind_ = true;
    co_return;
  }
  apply_decided(state_, *entries);
  if (!state_.imported_date) {
    for (const auto& entry : *entries) count(entry.event, state_.id, services_.metrics);
  }
  if (answers_order) take_first_order().fulfil(this);
  publish();
  if (has_news) services_.store.database.on_hint({store::Hint::Kind::feed});
}

void Room::publish() {
  audience_.publish(state_, play_clock_.now());
  if (state_.outcome && !std::exchange(was_over_, true)) audience_.reveal(state_, chat_.lines());
  signals_.on_change(state_);
}

}  // namespace taflhall::server
