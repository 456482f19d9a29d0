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
  /// A longer bank, or a longer increment, makes a correspondence game.
  static constexpr Duration longest_live = std::chrono::hours(3);

  /// What one side's clock shows.
  struct Face {
    Duration time{};  // of the main time, or of the present period
    int periods = 0;  // counting the present one
    bool in_byoyomi = false;
  };

  explicit GameClock(const stored::TimeControl& control);

  [[nodiscard]] const stored::TimeControl& control() const { return control_; }
  [[nodiscard]] bool is_live() const { return server::is_live(control_); }
  /// The most that a move adds to its player's time.
  [[nodiscard]] Duration gain_a_move() const;
  /// Zero if there is no byo-yomi.
  [[nodiscard]] Duration period() const;
  [[nodiscard]] Duration first_move_limit() const;
  [[nodiscard]] PlayTime turn_start() const { return turn_start_; }

  /// As it stood at `turn_start`.
  [[nodiscard]] const Face& face(core::Side side) const { return faces_[side]; }

  // These are for the side whose turn it is.
  /// How much of the turn counts against them.
  [[nodiscard]] Duration used(core::Side side, PlayTime now) const;
  /// When that will come to `allowed`.
  [[nodiscard]] PlayTime time_when_used(core::Side side, Duration allowed) const;
  [[nodiscard]] PlayTime flag_fall(core::Side side) const;
  [[nodiscard]] Face face(core::Side side, PlayTime now) const;
  [[nodiscard]] Duration left(core::Side side, PlayTime now) const { return face(side, now).time; }
  /// Of the cap on one move, if there is one.
  [[nodiscard]] std::optional<Duration> left_of_cap(core::Side side, PlayTime now) const;
  /// How much of a measured lag `side` would be refunded.
  [[nodiscard]] Duration refund(core::Side side, Duration lag) const;

  /// Zero unless they are on vacation.
  [[nodiscard]] Duration vacation_left(core::Side side, PlayTime now) const;
  [[nodiscard]] std::int64_t vacation_revision(core::Side side) const {
    return vacations_[side].revision;
  }

  /// Whether `hold` covers some of this turn of `side`'s, who has not been seen since it began.
  [[nodiscard]] bool is_held(core::Side side, const Hold& hold) const;
  /// How much of the turn it has covered by `now`.
  [[nodiscard]] Duration time_held(core::Side side, const Hold& hold, PlayTime now) const;

  void start_turn(PlayTime now);
  /// Charges the running side for a turn that ends with no move.
  void charge(core::Side side, PlayTime now) { faces_[side] = face(side, now); }
  void charge_move(core::Side side, PlayTime now, Duration refunded);
  /// For a step after which the turn goes on, and its time with it.
  void pass_step(core::Side side, Duration waited, Duration refunded);
  /// Leaves that much of the turn uncharged.
  void excuse(Duration held) { turn_start_ += held; }
  void note_seen(core::Side side, PlayTime now) { last_seen_[side] = now; }
  /// Takes away what one move added.
  void drop_increment(core::Side side);
  /// Gives each side that is in byo-yomi the whole of its present period again.
  void renew_periods();
  void set_vacation(core::Side side, PlayTime now, PlayTime until, std::int64_t revision);

 private:
  void spend_lag_allowance(core::Side side, Duration refunded);

  struct Vacation {
    PlayTime from{};  // or from the start of this turn, if that is later
    PlayTime until = PlayTime::min();
    Duration earlier{};  // how much of this turn their earlier vacations covered
    std::int64_t revision = 0;

    /// How much of this turn the present one has covered.
    [[nodiscard]] Duration covered_by(PlayTime now) const;
  };

  stored::TimeControl control_;
  core::PerSide<Face> faces_;
  core::PerSide<Duration> lag_allowance_{{max_lag_allowance, max_lag_allowance}};
  PlayTime turn_start_{};
  core::PerSide<PlayTime> last_seen_;
  core::PerSide<Vacation> vacations_;
};

}  // namespace taflhall::server
