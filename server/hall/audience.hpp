#pragma once

#include "server/hall/room_state.hpp"
#include "server/hall/session.hpp"

namespace taflhall::hall {

/// The sessions that follow one game, players among them, and what each has been told.
class Audience {
 public:
  static constexpr Duration presence_period = std::chrono::seconds(1);

  [[nodiscard]] bool empty() const { return members_.empty(); }

  /// Adds the session, if it is new, and sends it the game with its history.
  void admit(Session& session, const RoomState& state);
  void remove(const Session& session);

  /// Sends the state to all who lack it, the players first.
  void publish(const RoomState& state);

  /// Says who is here, if that has changed and the period is up.
  void announce_presence(const RoomState& state, Time now);

 private:
  struct Member {
    Session* session;
    std::optional<core::Side> side;
    std::int64_t seq = 0;  // of the last state sent
    bool knows_presence = false;
  };

  void assign_sides(const RoomState& state);

  std::vector<Member> members_;
  bool seats_were_full_ = false;
  bool presence_is_stale_ = false;
  Time presence_sent_;
  std::string presence_frame_;
};

}  // namespace taflhall::hall
