#pragma once

#include "core/board/piece.hpp"
#include "server/disk_format/values.hpp"
#include "server/game/hold.hpp"

namespace taflhall::server {

/// Whether the players are expected to stay at the board.
bool is_live(const stored::TimeControl& control);

/// Both sides' time in one game. Whose is running is for the game's state to say.
class GameClock {
 public:
  static constexpr Duration max_lag_allowance{1000};
  static constexpr Duration lag_allowance_a_move{100};

  explicit GameClock(const stored::TimeControl& control);

  [[nodiscard]] const stored::TimeControl& control() const { return control_; }
  [[nodiscard]] bool is_live() const { return server::is_live(control_); }
  /// The most that a move adds to its player's time.
  [[nodiscard]] Duration gain_a_move() const;
  [[nodiscard]] Duration first_move_limit() const;
  [[nodiscard]] PlayTime turn_start() const { return turn_start_; }

  /// As it stood at `turn_start`.
  [[nodiscard]] Duration banked(core::Side side) const { return banked_[side]; }
  /// For the side whose time is running.
  [[nodiscard]] Duration left(core::Side side, PlayTime now) const;
  /// How much of a measured lag `side` would be refunded.
  [[nodiscard]] Duration refund(core::Side side, Duration lag) const;

  /// Whether `hold` covers some of this turn of `side`'s, who has not been seen since it began.
  [[nodiscard]] bool is_held(core::Side side, const Hold& hold) const;
  /// How much of the turn it has covered by `now`.
  [[nodiscard]] Duration time_held(core::Side side, const Hold& hold, PlayTime now) const;

  void start_turn(PlayTime now) { turn_start_ = now; }
  /// Charges the running side for a turn that ends with no move.
  void charge(core::Side side, PlayTime now) { banked_[side] = left(side, now); }
  void charge_move(core::Side side, PlayTime now, Duration refunded);
  /// Leaves that much of the turn uncharged.
  void excuse(Duration held) { turn_start_ += held; }
  void note_seen(core::Side side, PlayTime now) { last_seen_[side] = now; }
  /// Takes away what one move added.
  void drop_increment(core::Side side);

 private:
  stored::TimeControl control_;
  core::PerSide<Duration> banked_;
  core::PerSide<Duration> lag_allowance_{{max_lag_allowance, max_lag_allowance}};
  PlayTime turn_start_{};
  core::PerSide<PlayTime> last_seen_;
};

}  // namespace taflhall::server
