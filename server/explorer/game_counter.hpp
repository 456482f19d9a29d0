#pragma once

#include "server/feed/feed_consumer.hpp"
#include "server/rooms/rooms.hpp"

namespace taflhall::server::explorer {

/// Counts the server's finished public games. The feed only queues them, as the migration did those
/// that were stored before, since a whole batch of it would hold up the store's writer. A game
/// leaves the queue in the transaction that counts it, so any node may try.
class GameCounter {
 public:
  /// While people play on this node it counts one game a tick, and else this many at a time with
  /// no pause.
  static constexpr std::int64_t games_a_step = 4;
  static constexpr Duration poll_period = std::chrono::seconds(2);

  GameCounter(Services& services, Rooms& rooms);

  static bool is_behind(store::Sql& sql);

 private:
  Task<store::Feed::Effects> queue_endings(const FeedConsumer::Entries& entries);
  Task<> work();
  /// False if there were none.
  Task<bool> count_some(std::int64_t most);

  Services& services_;
  bool may_have_work_ = false;
  bool is_working_ = false;
  bool has_seen_play_ = false;
  FeedConsumer consumer_;
};

}  // namespace taflhall::server::explorer
