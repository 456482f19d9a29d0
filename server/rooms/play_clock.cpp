#include "server/rooms/play_clock.hpp"

#include <utility>

namespace taflhall::server {

PlayClock::PlayClock(Services& services)
    : services_(services),
      play_(Duration(services.store.database.heartbeat_at_start())),
      started_(play_),
      read_at_(services.now()),
      missed_(services.missed()) {
  start_hold();
  if (const auto from = services.store.database.hold_at_start())
    hold_.first_from = PlayTime(Duration(*from));
  services.timers.on_each_tick([this] { tick(); });
  services.store.database.on_hint.listen([this](const store::Hint& hint) {
    if (hint.kind == store::Hint::Kind::heartbeat) {
      hear_heartbeat(PlayTime(Duration(hint.number())),
                     PlayTime(Duration(std::strtoll(hint.subject.c_str(), nullptr, 10))));
    }
  });
}

PlayTime PlayClock::now() {
  const Time time = services_.now();
  const Duration passed = time - std::exchange(read_at_, time);
  if (!stopped_at_) play_ += passed;
  if (const Duration missed = services_.missed(); missed != missed_)
    note_pause(missed - std::exchange(missed_, missed));
  return play_;
}

void PlayClock::catch_up(PlayTime reached) {
  if (reached <= now()) return;
  if (pause_) pause_->played_elsewhere += reached - play_;
  play_ = reached;
}

bool PlayClock::may_be_behind() {
  if (!services_.store.database.is_shared()) return false;
  now();
  return pause_.has_value();
}

Task<bool> PlayClock::ask_other_nodes() {
  Task<bool> answer = askers_.emplace_back().task();
  if (!is_beating_) detach(beat());
  return answer;
}

void PlayClock::note_pause(Duration length) {
  if (services_.store.database.is_shared() && !pause_) pause_ = Pause{play_};
  if (length < long_pause) return;
  start_hold();
  if (pause_) pause_->is_long = true;
}

void PlayClock::start_hold() {
  hold_ = {play_, play_ + Hold::longest, play_ < hold_.until ? hold_.first_from : play_};
  play_ += Duration(1);  // so that whatever happens next is after it
}

/// If the others played on, only this node's own players were kept waiting.
void PlayClock::rejoin() {
  const bool is_held_already = pause_->from < hold_.until;
  if (pause_->is_long ? pause_->played_elsewhere > beat_period
                      : pause_->played_elsewhere > Duration::zero() && !is_held_already)
    hold_ = {.from = pause_->is_long ? hold_.from : pause_->from, .until = play_, .is_local = true};
  pause_.reset();
}

void PlayClock::hear_heartbeat(PlayTime theirs, PlayTime their_start) {
  // A node that has just started is up to a beat behind, and should not have to wait for the next.
  constexpr Duration far_behind{200};
  if (now() - theirs > far_behind && !is_beating_) last_beat_ = {};
  catch_up(theirs);
  // To join a node that was running is no restart.
  if (their_start >= started_) return;
  if (hold_.from == started_) hold_ = {their_start, their_start + Hold::longest};
  started_ = their_start;
}

void PlayClock::stop() {
  now();
  if (!stopped_at_) stopped_at_ = read_at_;
}

void PlayClock::tick() {
  // A store that has gone silent takes a while to fail, and nobody can move meanwhile.
  if (is_beating_ && has_passed(2 * beat_period, last_beat_, services_.now())) stop();
  if (!is_beating_ && has_passed(beat_period, last_beat_, services_.now())) detach(beat());
}

Task<> PlayClock::beat() {
  is_beating_ = true;
  last_beat_ = services_.now();
  const PlayTime present = now();
  const Duration missed_before = missed_;
  const store::Deadlines::Pulse pulse{
      to_ms(present), to_ms(started_),
      present < hold_.until ? std::optional(to_ms(hold_.first_from)) : std::nullopt};
  const auto stored = co_await services_.store.deadlines
                          .beat(pulse, to_ms(present + 2 * beat_period), max_games_a_beat)
                          .or_none();
  now();
  is_beating_ = false;
  // What was asked before a stall says nothing of the time after it.
  const bool is_stale = missed_ != missed_before;
  if (stored) {
    if (const auto stopped_at = std::exchange(stopped_at_, std::nullopt))
      note_pause(read_at_ - *stopped_at);
    catch_up(PlayTime(Duration(stored->play_ms)));
    if (pause_ && !is_stale) rejoin();
  } else {
    stop();
  }
  for (Promise<bool>& asker : std::exchange(askers_, {})) asker.fulfil(stored || is_stale);
  if (!stored) co_return;
  for (const auto& game : stored->games) on_deadline_near(game);
}

}  // namespace taflhall::server
