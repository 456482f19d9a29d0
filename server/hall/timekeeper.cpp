#include "server/hall/timekeeper.hpp"

#include <utility>

namespace taflhall::hall {

PlayTime Timekeeper::now() {
  const Time wall = services_.now();
  const Duration passed = wall - std::exchange(read_at_, wall);
  if (!is_stopped_ && passed > Duration::zero()) play_ += passed;
  return play_;
}

void Timekeeper::catch_up(PlayTime reached) { play_ = std::max(now(), reached); }

void Timekeeper::hear_heartbeat(PlayTime theirs) {
  // A node that has just started is up to a beat behind, and should not have to wait for the next.
  constexpr Duration far_behind{200};
  if (now() - theirs > far_behind && !is_beating_) last_beat_ = {};
  catch_up(theirs);
}

void Timekeeper::tick(const Wake& wake) {
  // A store that has gone silent takes a while to fail, and nobody can move meanwhile.
  if (is_beating_ && has_passed(2 * beat_period, last_beat_, services_.now())) {
    now();
    is_stopped_ = true;
  }
  if (is_beating_ || !has_passed(beat_period, last_beat_, services_.now())) return;
  is_beating_ = true;
  last_beat_ = services_.now();
  const PlayTime present = now();
  services_.store.deadlines.beat(to_ms(present), to_ms(present + 2 * beat_period), max_games_a_beat,
                                 [this, wake](const auto& beat) {
                                   now();
                                   is_beating_ = false;
                                   is_stopped_ = !beat;
                                   if (!beat) return;
                                   catch_up(PlayTime(Duration(beat->play_ms)));
                                   for (const auto& game : beat->games) wake(game);
                                 });
}

}  // namespace taflhall::hall
