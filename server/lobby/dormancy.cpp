#include "server/lobby/dormancy.hpp"

namespace taflhall::server {

Dormancy::Dormancy(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {
  rooms.signals.on_attendance.listen(
      [this](const std::string& game, const store::Attendance& here) { note(game, here); });
  rooms.signals.on_move_in_passing.listen([this](const GameState& game) { note(game); });
  services.timers.every(vouch_period, [this] {
    for (const auto& [game, here] : rooms_.attendance()) note(game, here);
  });
  services.timers.every(sweep_period, [this] { is_sweep_due_ = true; });
  services.timers.on_each_tick([this] {
    if (!is_writing_ && (is_sweep_due_ || !seen_.empty())) detach(write());
  });
}

void Dormancy::note(const std::string& game, const store::Attendance& here) {
  const Room* room = rooms_.find(game);
  if (room != nullptr && (here.seats[0] || here.seats[1])) note(room->state());
}

void Dormancy::note(const GameState& game) {
  if ((!game.clock || game.is_local) && game.status() == stored::Status::playing &&
      seen_.size() < services_.settings.max_games)
    seen_.insert(game.id);
}

/// One page a tick, so that no move waits long behind it. A write that fails is made up for by the
/// next round of vouching or sweeping.
Task<> Dormancy::write() {
  is_writing_ = true;
  store::GameIndex& index = services_.store.games;
  const Time now = services_.wall();
  std::vector<std::string> page;
  while (!seen_.empty() && std::ssize(page) < games_a_write)
    page.push_back(std::move(seen_.extract(seen_.begin()).value()));
  std::optional<std::int64_t> woken;
  if (!page.empty()) woken = co_await index.note_seen(std::move(page), to_ms(now)).or_none();
  std::optional<std::int64_t> swept;
  if (seen_.empty() && std::exchange(is_sweep_due_, false))
    swept = co_await index.make_dormant(to_ms(now - absence), games_a_write).or_none();
  if (swept == games_a_write) is_sweep_due_ = true;
  is_writing_ = false;
  if (woken > 0 || swept > 0) on_change();
}

}  // namespace taflhall::server
