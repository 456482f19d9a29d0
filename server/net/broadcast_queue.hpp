#pragma once

#include <boost/asio/post.hpp>
#include <boost/intrusive/list.hpp>

#include "server/net/asio_types.hpp"

namespace taflhall::net {

/// The connections that have shared frames waiting, each listed once. A few are served at a time,
/// and the loop looks for other work in between, so a crowd does not hold up other games.
class BroadcastQueue {
 public:
  using Hook =
      boost::intrusive::list_base_hook<boost::intrusive::tag<BroadcastQueue>,
                                       boost::intrusive::link_mode<boost::intrusive::auto_unlink>>;

  class Recipient : public Hook {
   public:
    /// Starts to fetch what its turn will need, while the kernel sends to the one before.
    virtual void warm_up() = 0;
    virtual void take_turn() = 0;

   protected:
    ~Recipient() = default;
  };

  explicit BroadcastQueue(Executor executor) : executor_(std::move(executor)) {}

  void add(Recipient& recipient) {
    if (recipient.is_linked()) return;
    waiting_.push_back(recipient);
    if (!std::exchange(is_serving_, true)) serve_soon();
  }

 private:
  static constexpr int turns_at_a_time = 32;

  void serve_soon() {
    asio::post(executor_, [this] {
      for (int turn = 0; turn < turns_at_a_time && !waiting_.empty(); ++turn) {
        Recipient& first = waiting_.front();
        waiting_.pop_front();
        if (!waiting_.empty()) {
          waiting_.front().warm_up();
          __builtin_prefetch(std::next(waiting_.begin()).pointed_node());
        }
        first.take_turn();
      }
      is_serving_ = !waiting_.empty();
      if (is_serving_) serve_soon();
    });
  }

  Executor executor_;
  boost::intrusive::list<Recipient, boost::intrusive::base_hook<Hook>,
                         boost::intrusive::constant_time_size<false>>
      waiting_;
  bool is_serving_ = false;
};

}  // namespace taflhall::net
