#pragma once

#include "server/services/services.hpp"

namespace taflhall::server {

/// Acts on each entry of the feed, in order, whichever node wrote it and whatever has crashed
/// since.
class FeedConsumer {
 public:
  static constexpr std::int64_t batch_size = 256;
  /// In case a hint was lost, or the last try failed.
  static constexpr Duration poll_period = std::chrono::seconds(3);

  using Entries = std::vector<store::Feed::Entry>;

  /// Gives the writes to make for a batch, which happen exactly once in the whole cluster. The
  /// handler itself may see a batch again, here or on another node, so whatever else it does must
  /// be safe to repeat. If it throws, the batch waits for the next poll.
  using Handler = std::function<Task<store::Feed::Effects>(const Entries&)>;

  /// `name` is stored, and must never change. A new name starts from the feed's present end.
  FeedConsumer(Services& services, std::string name, Handler handler);

 private:
  Task<> catch_up();
  Task<> read_to_end();

  store::Feed& feed_;
  std::string name_;
  Handler handler_;
  bool is_enrolled_ = false;
  bool is_reading_ = false;
  bool may_have_news_ = true;
};

}  // namespace taflhall::server
