#pragma once

#include "server/rooms/rooms.hpp"
#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// Keeps this node in step with the others on a shared store. It listens for their hints, polls in
/// case one was lost, and tells them who is following which game here. No decision depends on a
/// hint: the log settles those.
class Cluster {
 public:
  static constexpr Duration report_period = std::chrono::seconds(1);
  static constexpr Duration poll_period = std::chrono::seconds(3);

  Cluster(Services& services, OnlinePlayers& online, Rooms& rooms);
  ~Cluster();

 private:
  void hear(const store::Hint& hint);
  void tick();
  Task<> count_online();
  Task<> report();
  Task<> check_games();
  void check_games_soon();

  const Services& services_;
  OnlinePlayers& online_;
  Rooms& rooms_;
  // Each holds at most the games in memory.
  std::unordered_map<std::string, store::Attendance> unreported_;
  std::unordered_set<std::string> unchecked_;
  Time last_report_;
  bool must_report_all_ = true;
  bool is_reporting_ = false;
  bool is_checking_ = false;
  std::unique_ptr<store::postgresql::Listener> listener_;
};

}  // namespace taflhall::server
