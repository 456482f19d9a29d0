#pragma once

#include "server/hall/lobby.hpp"
#include "server/hall/usher.hpp"

namespace taflhall::hall {

/// The other nodes of a shared store. It acts on their hints, polls in case one was lost, and tells
/// them who is following which game here. No decision depends on a hint: the log settles those.
class Neighbours {
 public:
  static constexpr Duration report_period = std::chrono::seconds(1);
  static constexpr Duration poll_period = std::chrono::seconds(3);

  Neighbours(const Services& services, Timekeeper& timekeeper, Roster& roster, Rooms& rooms,
             Lobby& lobby, Usher& usher);
  ~Neighbours();

  void tick(Time now);
  void note_attendance(const std::string& game, const store::Attendance& here);

 private:
  void hear(const store::Hint& hint);
  void poll();
  void report(Time now);
  void glance();

  const Services& services_;
  Timekeeper& timekeeper_;
  Roster& roster_;
  Rooms& rooms_;
  Lobby& lobby_;
  Usher& usher_;
  // Each holds at most the games in memory.
  std::unordered_map<std::string, store::Attendance> unreported_;
  std::unordered_set<std::string> unglanced_;
  Time last_report_;
  Time last_poll_;
  bool must_report_all_ = true;
  bool is_reporting_ = false;
  bool is_glancing_ = false;
  std::unique_ptr<store::postgresql::Listener> listener_;
};

}  // namespace taflhall::hall
