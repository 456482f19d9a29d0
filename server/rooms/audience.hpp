#pragma once

#include <span>

#include "server/game/game_state.hpp"
#include "server/sessions/session.hpp"

namespace taflhall::server {

/// The sessions that follow one game, players among them, and what each has been told.
class Audience {
 public:
  static constexpr Duration presence_period = std::chrono::seconds(1);
  static constexpr Duration absence_to_claim = std::chrono::minutes(1);

  /// Players who are not here count as away from `now`. `hold` is the play clock's own.
  Audience(Time now, bool has_neighbours, const Hold& hold) : hold_(hold), left_at_{{now, now}} {
    if (!has_neighbours) elsewhere_.emplace();
  }

  [[nodiscard]] bool empty() const { return members_.empty(); }
  [[nodiscard]] std::vector<std::shared_ptr<Session>> sessions() const;

  /// Adds the session, if it is new, and sends it the game with its history, and then the chat.
  void admit(Session& session, const GameState& state, PlayTime now,
             std::span<const store::ChatLine> chat);
  void remove(const Session& session, Time now);

  /// Sends the state to all who lack it, the players first.
  void publish(const GameState& state, PlayTime now);

  /// Sends the line to all who may read it.
  void tell(const GameState& state, const store::ChatLine& line);

  /// Sends the players what the spectators said during the game.
  void reveal(const GameState& state, std::span<const store::ChatLine> chat);

  /// On this node.
  [[nodiscard]] store::Attendance attendance() const;
  /// Whether that may have changed since the last call.
  bool take_change() { return std::exchange(has_changed_, false); }
  void set_elsewhere(const store::Attendance& elsewhere, Time now);
  [[nodiscard]] bool knows_elsewhere() const { return elsewhere_.has_value(); }
  /// Whether that player follows the game through other nodes only.
  [[nodiscard]] bool is_elsewhere(core::Side side) const;

  /// Says who is here, if that has changed and the period is up.
  void announce_presence(const GameState& state, Time now);

  /// The side of a live game that has been away long enough to be claimed against.
  [[nodiscard]] std::optional<core::Side> gone(const GameState& state, Time now) const;

  /// The play clock's hold, if it is for the player to move.
  [[nodiscard]] Hold hold(const GameState& state) const;
  /// Whether that hold has yet to be ended in the log, and should be.
  [[nodiscard]] bool should_resume(const GameState& state, PlayTime now) const;

  /// Zero if that player is not here.
  [[nodiscard]] Duration round_trip(core::Side side) const;

  /// The longest that a move by the side to move has been waiting on one of its connections.
  [[nodiscard]] Duration wait_of_move(const GameState& state) const;

 private:
  struct Member {
    Session* session;
    std::optional<core::Side> side;
    std::int64_t seq = 0;  // of the last state sent
    PlayTime admitted_at;
    bool knows_presence = false;

    [[nodiscard]] bool may_read(const store::ChatLine& line, const GameState& state) const;

    /// Players are served at once, and spectators in turn with other work.
    void send(const SharedFrame& frame) const {
      side ? session->send(*frame) : session->send_shared(frame);
    }
  };

  [[nodiscard]] const Member* find(core::Side side) const;
  [[nodiscard]] bool is_online(core::Side side) const {
    return find(side) != nullptr || is_elsewhere(side);
  }
  void assign_sides(const GameState& state);

  const Hold& hold_;
  std::vector<Member> members_;
  std::optional<store::Attendance> elsewhere_;  // none until the other nodes' rows have been read
  bool has_changed_ = false;
  std::int64_t epoch_ = 0;  // of the last state sent
  bool seats_were_full_ = false;
  bool has_one_player_ = false;  // who is then at both sides of the board
  bool presence_is_stale_ = false;
  core::PerSide<Time> left_at_;
  std::optional<core::Side> announced_gone_;
  Time presence_sent_;
  SharedFrame presence_frame_;
};

}  // namespace taflhall::server
