#pragma once

#include "server/notices/notice_writer.hpp"
#include "server/sessions/online_players.hpp"

namespace taflhall::server {

/// Sends this node's connections their notices, whichever node stored them. It reads the table in
/// order, so a hint that is lost or repeated only changes when.
class NoticeDelivery {
 public:
  static constexpr std::int64_t page_size = 256;
  static constexpr Duration poll_period = std::chrono::seconds(3);

  NoticeDelivery(Services& services, const OnlinePlayers& online, const NoticeWriter& writer);

 private:
  void tick();
  void recount_if_online(const std::string& player);
  Task<> deliver(bool has_own_changes);
  Task<> send_notices();
  Task<> send_counts();

  store::Database& database_;
  const OnlinePlayers& online_;
  const NoticeWriter& writer_;
  std::optional<std::int64_t> last_sent_;
  std::set<std::string> recounts_;  // at most those who are online
  bool may_have_news_ = true;
  bool is_busy_ = false;
};

}  // namespace taflhall::server
