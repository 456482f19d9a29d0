#pragma once

#include <unordered_set>

#include "server/hall/rooms.hpp"
#include "server/hall/roster.hpp"

namespace taflhall::hall {

/// The open and live public games. One reading serves everyone who is waiting or subscribed, so
/// its cost does not grow with their number, and a move only marks it stale.
class Lobby {
 public:
  static constexpr std::int64_t page_size = 24;
  static constexpr Duration update_period = std::chrono::seconds(1);

  Lobby(const Services& services, const Roster& roster, Rooms& rooms)
      : services_(services), roster_(roster), rooms_(rooms) {}

  void handle(const Call& call, const protocol::GetLobby& request);
  void remove(Session& session) { subscribers_.erase(&session); }
  void mark_stale() { is_stale_ = true; }
  void tick(Time now);

 private:
  struct Caller {
    Call call;
    bool subscribes;
  };

  void broadcast();
  void refresh();
  void finish_refresh(const std::vector<Caller>& callers, bool succeeded);
  void answer(const Caller& caller);

  const Services& services_;
  const Roster& roster_;
  Rooms& rooms_;
  protocol::Lobby view_;
  std::string broadcast_frame_;
  std::unordered_set<Session*> subscribers_;
  std::vector<Caller> callers_;  // waiting for a reading that starts after they asked
  Time last_update_;
  bool is_stale_ = true;
  bool is_refreshing_ = false;
  bool is_update_due_ = false;
};

}  // namespace taflhall::hall
