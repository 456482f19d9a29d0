#include "server/lobby/dormancy.hpp"

namespace taflhall::server {
namespace {

/// When a game was last seen, for as long as a player is at it.
constexpr std::int64_t still_attended = std::numeric_limits<std::int64_t>::max();

bool can_go_dormant(const GameState& game) {
  return (!game.clock || game.is_local) && game.status() == stored::Status::playing;
}

}  // namespace

Dormancy::Dormancy(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {
  rooms.signals.on_attendance.listen(
      [this](const std::string& game, const store::Attendance& here) { note(game, here); });
  rooms.signals.on_move_in_passing.listen([this](const GameState& game) {
    if (can_go_dormant(game)) note_change(game.id);
  });
  services.store.database.on_hint.listen([this](const store::Hint& hint) {
    if (hint.kind == store::Hint::Kind::missed) needs_repair_ = true;
  });
  services.timers.every(repair_period, [this] {
    if (std::exchange(needs_repair_, false)) repair();
  });
  services.timers.every(sweep_period, [this] { is_sweep_due_ = !has_lost_changes_; });
  services.timers.on_each_tick([this] {
    if (!is_writing_ && (is_release_due_ || is_sweep_due_ || !changed_.empty())) detach(write());
  });
}

void Dormancy::note(const std::string& game, const store::Attendance& here) {
  const Room* room = rooms_.find(game);
  if (room == nullptr || !can_go_dormant(room->state())) {
    attended_.erase(game);
  } else if (here.seats[0] || here.seats[1] ? attended_.insert(game).second
                                            : attended_.erase(game) > 0) {
    note_change(game);
  }
}

void Dormancy::note_change(const std::string& game) {
  if (changed_.size() < services_.settings.max_games) {
    changed_.insert(game);
  } else if (!changed_.contains(game)) {
    needs_repair_ = has_lost_changes_ = true;
  }
}

void Dormancy::repair() {
  is_release_due_ = true;
  has_lost_changes_ = false;
  changed_.insert(attended_.begin(), attended_.end());
}

/// One page of each kind a tick, so that no move waits long behind it.
Task<> Dormancy::write() {
  is_writing_ = true;
  try {
    if (is_release_due_) co_await release_some();
    if (!is_release_due_ && !changed_.empty()) co_await write_changes();
    if (!is_release_due_ && is_sweep_due_) co_await sweep_some();
  } catch (const Failure&) {
    needs_repair_ = has_lost_changes_ = true;
    is_release_due_ = is_sweep_due_ = false;
  }
  is_writing_ = false;
}

Task<> Dormancy::release_some() {
  const auto release = [now_ms = to_ms(services_.wall())](store::Sql& sql) {
    const auto games = first_column(sql.query("SELECT id FROM games WHERE seen_ms = ?1 LIMIT ?2",
                                              {still_attended, games_a_write}));
    for (const std::string& game : games)
      sql.perform("UPDATE games SET seen_ms = ?2 WHERE id = ?1", {game, now_ms});
    return std::ssize(games);
  };
  const std::int64_t released = co_await services_.store.database.write(release);
  is_release_due_ = released == games_a_write;
}

Task<> Dormancy::write_changes() {
  std::vector<std::string> attended;
  std::vector<std::string> left;
  for (std::int64_t count = 0; count < games_a_write && !changed_.empty(); ++count) {
    std::string game = std::move(changed_.extract(changed_.begin()).value());
    (attended_.contains(game) ? attended : left).push_back(std::move(game));
  }
  store::GameIndex& index = services_.store.games;
  std::int64_t woken = 0;
  if (!attended.empty()) woken += co_await index.note_seen(std::move(attended), still_attended);
  if (!left.empty()) woken += co_await index.note_seen(std::move(left), to_ms(services_.wall()));
  if (woken > 0) on_change();
}

Task<> Dormancy::sweep_some() {
  const std::int64_t cutoff_ms = to_ms(services_.wall() - absence);
  const std::int64_t swept = co_await services_.store.games.make_dormant(cutoff_ms, games_a_write);
  is_sweep_due_ = swept == games_a_write;
  if (swept > 0) on_change();
}

}  // namespace taflhall::server
