#include "server/rooms/play_clock.hpp"

#include <utility>

namespace taflhall::server {

PlayClock::PlayClock(Services& services)
    : services_(services),
      play_(Duration(services.store.database.heartbeat_at_start())),
      read_at_(services.now()) {
  services.timers.on_each_tick([this] { tick(); });
  services.store.database.on_hint.listen([this](const store::Hint& hint) {
    if (hint.kind == store::Hint::Kind::heartbeat)
      hear_heartbeat(PlayTime(Duration(hint.number())));
  });
}

PlayTime PlayClock::now() {
  const Time wall = services_.now();
  const Duration passed = wall - std::exchange(read_at_, wall);
  if (!is_stopped_ && passed > Duration::zero()) play_ += passed;
  return play_;
}

void PlayClock::catch_up(PlayTime reached) { play_ = std::max(now(), reached); }

void PlayClock::hear_heartbeat(PlayTime theirs) {
  // A node that has just started is up to a beat behind, and should not have to wait for the next.
  constexpr Duration far_behind{200};
  if (now() - theirs > far_behind && !is_beating_) last_beat_ = {};
  catch_up(theirs);
}

void PlayClock::tick() {
  // A store that has gone silent takes a while to fail, and nobody can move meanwhile.
  if (is_beating_ && has_passed(2 * beat_period, last_beat_, services_.now())) {
    now();
    is_stopped_ = true;
  }
  if (!is_beating_ && has_passed(beat_period, last_beat_, services_.now())) detach(beat());
}

Task<> PlayClock::beat() {
  is_beating_ = true;
  last_beat_ = services_.now();
  const PlayTime present = now();
  const auto stored = co_await services_.store.deadlines
                          .beat(to_ms(present), to_ms(present + 2 * beat_period), max_games_a_beat)
                          .or_none();
  now();
  is_beating_ = false;
  is_stopped_ = !stored;
  if (!stored) co_return;
  catch_up(PlayTime(Duration(stored->play_ms)));
  for (const auto& game : stored->games) on_deadline_near(game);
}

}  // namespace taflhall::server
