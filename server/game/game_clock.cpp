#include "server/game/game_clock.hpp"

#include <algorithm>

namespace taflhall::server {

namespace {

/// What sets a kind of clock apart.
struct ClockRules {
  Duration start;
  Duration gain;              // with each move
  bool keeps_unused = false;  // whether time left over is carried to the next move
  bool is_live = false;
  Duration first_move{};
  std::optional<Duration> cap;  // on one move
  Duration period{};            // of byo-yomi
  int periods = 0;
};

ClockRules rules_of_kind(const stored::IncrementClock& clock) {
  using std::chrono::minutes;
  ClockRules rules{.start = Duration(clock.initial_ms),
                   .gain = Duration(clock.increment_ms),
                   .keeps_unused = true,
                   .period = Duration(clock.byoyomi_ms.value_or(0)),
                   .periods = clock.periods.value_or(0)};
  if (clock.max_move_ms) rules.cap = Duration(*clock.max_move_ms);
  const Duration longer = std::max(rules.start, rules.gain);
  const Duration for_forty_moves = rules.start + 40 * (rules.gain + rules.period);
  rules.is_live = longer <= GameClock::longest_live;
  rules.first_move = rules.is_live
                         ? std::clamp<Duration>(for_forty_moves / 10, minutes(1), minutes(5))
                         : std::min(longer, rules.cap.value_or(longer));
  return rules;
}

ClockRules rules_of_kind(const stored::PerMoveClock& clock) {
  return {.start = Duration(clock.per_move_ms),
          .gain = Duration(clock.per_move_ms),
          .keeps_unused = false,
          .is_live = false,
          .first_move = Duration(clock.per_move_ms)};
}

ClockRules rules_of(const stored::TimeControl& control) {
  return std::visit([](const auto& kind) { return rules_of_kind(kind); }, control);
}

int periods_to_come(const GameClock::Face& face) {
  return face.in_byoyomi ? std::max(face.periods - 1, 0) : face.periods;
}

/// As in OpenTafl, an increment lengthens a turn's first period. The computer plays on with none
/// left, and so keeps the last.
GameClock::Face fresh_period(const GameClock::Face& face, const ClockRules& rules) {
  return {rules.period + rules.gain, std::max(face.periods, 1), true};
}

}  // namespace

bool is_live(const stored::TimeControl& control) { return rules_of(control).is_live; }

GameClock::GameClock(const stored::TimeControl& control) : control_(control) {
  const ClockRules rules = rules_of(control);
  const bool in_byoyomi = rules.periods > 0 && rules.start == Duration::zero();
  faces_.values.fill({rules.start, rules.periods, in_byoyomi});
  renew_periods();
}

Duration GameClock::gain_a_move() const { return rules_of(control_).gain; }

Duration GameClock::period() const { return rules_of(control_).period; }

Duration GameClock::first_move_limit() const { return rules_of(control_).first_move; }

Duration GameClock::Vacation::covered_by(PlayTime now) const {
  return std::max(std::min(now, until), from) - from;
}

Duration GameClock::used(core::Side side, PlayTime now) const {
  const Vacation& vacation = vacations_[side];
  return std::max(now - turn_start_ - vacation.earlier - vacation.covered_by(now),
                  Duration::zero());
}

PlayTime GameClock::time_when_used(core::Side side, Duration allowed) const {
  const Vacation& vacation = vacations_[side];
  const PlayTime without = turn_start_ + vacation.earlier + allowed;
  // Time that ran out before the vacation began has run out, though nobody has said so yet.
  return without > vacation.from ? without + vacation.covered_by(vacation.until) : without;
}

PlayTime GameClock::flag_fall(core::Side side) const {
  const ClockRules rules = rules_of(control_);
  const Duration all = faces_[side].time + periods_to_come(faces_[side]) * rules.period;
  return time_when_used(side, std::min(all, rules.cap.value_or(all)));
}

GameClock::Face GameClock::face(core::Side side, PlayTime now) const {
  const Face& before = faces_[side];
  const Duration over = used(side, now) - before.time;
  if (over < Duration::zero()) return {-over, before.periods, before.in_byoyomi};
  const Duration length = period();
  if (length <= Duration::zero()) return {};
  const std::int64_t periods = periods_to_come(before) - over / length;
  if (periods <= 0) return {.in_byoyomi = true};
  return {length - over % length, static_cast<int>(periods), true};
}

std::optional<Duration> GameClock::left_of_cap(core::Side side, PlayTime now) const {
  const auto cap = rules_of(control_).cap;
  if (!cap) return std::nullopt;
  return std::max(*cap - used(side, now), Duration::zero());
}

Duration GameClock::refund(core::Side side, Duration lag) const {
  return std::min(lag, lag_allowance_[side]);
}

Duration GameClock::vacation_left(core::Side side, PlayTime now) const {
  return std::max(vacations_[side].until, now) - now;
}

bool GameClock::is_held(core::Side side, const Hold& hold) const {
  return last_seen_[side] <= hold.from && turn_start_ < hold.until &&
         vacations_[side].until <= hold.from;
}

Duration GameClock::time_held(core::Side side, const Hold& hold, PlayTime now) const {
  if (!is_held(side, hold)) return {};
  const PlayTime from = last_seen_[side] <= hold.first_from ? hold.first_from : hold.from;
  return std::max(std::min(now, hold.until) - std::max(from, turn_start_), Duration::zero());
}

void GameClock::start_turn(PlayTime now) {
  turn_start_ = now;
  for (Vacation& vacation : vacations_.values) {
    vacation.from = now;
    vacation.earlier = {};
  }
}

void GameClock::drop_increment(core::Side side) {
  // The increment may have been spent, and a takeback should not make a flag fall.
  constexpr Duration least = std::chrono::seconds(1);
  const ClockRules rules = rules_of(control_);
  Duration& time = faces_[side].time;
  if (rules.keeps_unused) time = std::max(time - rules.gain, std::min(time, least));
}

void GameClock::renew_periods() {
  for (Face& face : faces_.values) {
    if (face.in_byoyomi) face = fresh_period(face, rules_of(control_));
  }
}

void GameClock::charge_move(core::Side side, PlayTime now, Duration refunded) {
  const ClockRules rules = rules_of(control_);
  Face after = face(side, now - refunded);
  after.time = rules.gain + (rules.keeps_unused ? after.time : Duration::zero());
  faces_[side] = after.in_byoyomi ? fresh_period(after, rules) : after;
  spend_lag_allowance(side, refunded);
}

void GameClock::pass_step(core::Side side, Duration waited, Duration refunded) {
  excuse(waited + refunded);
  spend_lag_allowance(side, refunded);
}

void GameClock::spend_lag_allowance(core::Side side, Duration refunded) {
  lag_allowance_[side] =
      std::min(lag_allowance_[side] - refunded + lag_allowance_a_move, max_lag_allowance);
}

void GameClock::set_vacation(core::Side side, PlayTime now, PlayTime until, std::int64_t revision) {
  Vacation& vacation = vacations_[side];
  vacation = {now, until, vacation.earlier + vacation.covered_by(now), revision};
}

}  // namespace taflhall::server
