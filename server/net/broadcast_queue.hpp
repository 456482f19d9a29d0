#pragma once

#include <deque>
#include <memory>

#include <boost/asio/post.hpp>

#include "server/net/asio_types.hpp"

namespace taflhall::net {

/// The connections that have shared frames waiting, each listed once. A few are served at a time,
/// and the loop looks for other work in between, so a crowd does not hold up other games.
class BroadcastQueue {
 public:
  class Recipient {
   public:
    virtual void take_turn() = 0;

   protected:
    ~Recipient() = default;
  };

  explicit BroadcastQueue(Executor executor) : executor_(std::move(executor)) {}

  void add(std::shared_ptr<Recipient> recipient) {
    if (waiting_.empty()) serve_soon();
    waiting_.push_back(std::move(recipient));
  }

 private:
  static constexpr int turns_at_a_time = 32;

  void serve_soon() {
    asio::post(executor_, [this] {
      for (int turn = 0; turn < turns_at_a_time && !waiting_.empty(); ++turn) {
        waiting_.front()->take_turn();
        waiting_.pop_front();
      }
      if (!waiting_.empty()) serve_soon();
    });
  }

  Executor executor_;
  std::deque<std::shared_ptr<Recipient>> waiting_;
};

}  // namespace taflhall::net
