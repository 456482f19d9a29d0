#include "server/hall/timekeeper.hpp"

#include <utility>

namespace taflhall::hall {

PlayTime Timekeeper::now() {
  const Time wall = services_.now();
  const Duration passed = wall - std::exchange(read_at_, wall);
  if (!is_stopped_ && passed > Duration::zero()) play_ += passed;
  return play_;
}

void Timekeeper::tick(const Wake& wake) {
  if (is_beating_ || !has_passed(beat_period, last_beat_, services_.now())) return;
  is_beating_ = true;
  last_beat_ = services_.now();
  const PlayTime present = now();
  services_.store.deadlines.beat(to_ms(present), to_ms(present + 2 * beat_period), max_games_a_beat,
                                 [this, wake](const auto& games) {
                                   now();
                                   is_beating_ = false;
                                   is_stopped_ = !games;
                                   if (!games) return;
                                   for (const auto& game : *games) wake(game);
                                 });
}

}  // namespace taflhall::hall
