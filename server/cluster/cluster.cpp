#include "server/cluster/cluster.hpp"

namespace taflhall::server {

Cluster::Cluster(Services& services, OnlinePlayers& online, Rooms& rooms)
    : services_(services),
      online_(online),
      rooms_(rooms),
      listener_(services.store.database.listen()) {
  store::Database& database = services.store.database;
  database.on_hint.listen([this](const store::Hint& hint) { hear(hint); });
  services.timers.every(poll_period,
                        [&database] { database.on_hint({store::Hint::Kind::missed}); });
  services.timers.on_each_tick([this] { tick(); });
  rooms.signals.on_attendance.listen(
      [this](const std::string& game, const store::Attendance& here) {
        unreported_[game] = here;
        unchecked_.insert(game);
      });
  detach(report());
}

Cluster::~Cluster() { detach(services_.store.nodes.leave()); }

void Cluster::hear(const store::Hint& hint) {
  using Kind = store::Hint::Kind;
  if (hint.kind == Kind::events) {
    if (Room* room = rooms_.find(hint.subject)) room->note_stored(hint.number(), 0);
  } else if (hint.kind == Kind::room) {
    if (rooms_.find(hint.subject) != nullptr) unchecked_.insert(hint.subject);
  } else if (hint.kind == Kind::missed) {
    for (const auto& [game, here] : rooms_.attendance()) unchecked_.insert(game);
    detach(count_online());
  }
  check_games_soon();
}

void Cluster::tick() {
  if (!is_reporting_ &&
      (!unreported_.empty() || has_passed(report_period, last_report_, services_.now())))
    detach(report());
  check_games_soon();
}

Task<> Cluster::count_online() {
  online_.set_cluster_count(co_await services_.store.nodes.count_online());
}

Task<> Cluster::report() {
  last_report_ = services_.now();
  is_reporting_ = true;
  store::Nodes::Report report{{unreported_.begin(), unreported_.end()}};
  unreported_.clear();
  if (online_.take_unshared_change() || must_report_all_)
    report = {rooms_.attendance(), online_.player_ids()};
  const auto was_known = co_await services_.store.nodes.report(std::move(report)).or_none();
  is_reporting_ = false;
  must_report_all_ = !was_known.value_or(false);
}

/// Posted, so that one query serves all the hints that came together.
void Cluster::check_games_soon() {
  if (is_checking_ || unchecked_.empty()) return;
  is_checking_ = true;
  services_.post([this] { detach(check_games()); });
}

/// A check that fails is left to the next poll.
Task<> Cluster::check_games() {
  const std::vector<std::string> games(unchecked_.begin(), unchecked_.end());
  unchecked_.clear();
  const auto statuses = co_await services_.store.nodes.check_games(games).or_none();
  is_checking_ = false;
  if (!statuses) co_return;
  for (const store::Nodes::GameStatus& status : *statuses) {
    Room* room = rooms_.find(status.game);
    if (room == nullptr) continue;
    room->set_attendance_elsewhere(status.elsewhere);
    room->note_stored(status.seq, status.chat_lines);
  }
  check_games_soon();
}

}  // namespace taflhall::server
