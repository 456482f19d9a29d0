#include "server/hall/neighbours.hpp"

#include "server/hall/replies.hpp"

namespace taflhall::hall {

Neighbours::Neighbours(const Services& services, Timekeeper& timekeeper, Roster& roster,
                       Rooms& rooms, Lobby& lobby, Usher& usher)
    : services_(services),
      timekeeper_(timekeeper),
      roster_(roster),
      rooms_(rooms),
      lobby_(lobby),
      usher_(usher),
      listener_(services.store.database.listen([this](const std::vector<store::Hint>& hints) {
        for (const store::Hint& hint : hints) hear(hint);
        glance();
      })) {
  report(services.now());
}

Neighbours::~Neighbours() { services_.store.nodes.leave(); }

void Neighbours::tick(Time now) {
  if (has_passed(poll_period, last_poll_, now)) poll();
  if (!is_reporting_ && (!unreported_.empty() || has_passed(report_period, last_report_, now)))
    report(now);
  glance();
}

void Neighbours::note_attendance(const std::string& game, const store::Attendance& here) {
  unreported_[game] = here;
  unglanced_.insert(game);
}

void Neighbours::hear(const store::Hint& hint) {
  using Kind = store::Hint::Kind;
  const auto number = [&] { return std::strtoll(hint.detail.c_str(), nullptr, 10); };
  switch (hint.kind) {
    case Kind::events:
      if (Room* room = rooms_.find(hint.subject)) room->hear(number(), 0);
      return lobby_.mark_stale();
    case Kind::room:
      if (rooms_.find(hint.subject) != nullptr) unglanced_.insert(hint.subject);
      return;
    case Kind::challenge:
      if (roster_.sessions_of(hint.detail).empty()) return;
      return rooms_.submit(hint.subject, command::Look{}, [this](const Refusable<Room*>& room) {
        if (room) announce_challenge(roster_, (*room)->state());
      });
    case Kind::player: return usher_.go_round();
    case Kind::heartbeat: return timekeeper_.hear_heartbeat(PlayTime(Duration(number())));
    case Kind::missed: return poll();
  }
}

void Neighbours::poll() {
  last_poll_ = services_.now();
  lobby_.mark_stale();
  for (const auto& [game, here] : rooms_.attendance()) unglanced_.insert(game);
  services_.store.nodes.count_online([this](const auto& count) {
    if (count) roster_.set_cluster_count(*count);
  });
}

void Neighbours::report(Time now) {
  last_report_ = now;
  is_reporting_ = true;
  store::Nodes::Report report{{unreported_.begin(), unreported_.end()}};
  unreported_.clear();
  if (roster_.take_unshared_change() || must_report_all_)
    report = {rooms_.attendance(), roster_.player_ids()};
  services_.store.nodes.report(std::move(report), [this](const store::Answer<bool>& was_known) {
    is_reporting_ = false;
    must_report_all_ = !was_known.value_or(false);
  });
}

/// One that fails is left to the next poll.
void Neighbours::glance() {
  if (is_glancing_ || unglanced_.empty()) return;
  is_glancing_ = true;
  services_.store.nodes.glance({unglanced_.begin(), unglanced_.end()}, [this](const auto& glances) {
    is_glancing_ = false;
    if (!glances) return;
    for (const store::Nodes::Glance& seen : *glances) {
      Room* room = rooms_.find(seen.game);
      if (room == nullptr) continue;
      room->set_attendance_elsewhere(seen.elsewhere);
      room->hear(seen.seq, seen.chat_lines);
    }
    glance();
  });
  unglanced_.clear();
}

}  // namespace taflhall::hall
