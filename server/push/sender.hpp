#pragma once

#include <atomic>

#include "http_client/courier.hpp"
#include "server/push/queue.hpp"
#include "server/push/vapid.hpp"
#include "server/services/services.hpp"

namespace taflhall::server::push {

/// Claims what is due in the queue, has it sent, and stores what came of it. The network thread
/// only passes each step on: the encrypting and the waiting are on the courier's.
class Sender {
 public:
  explicit Sender(Services& services);

  [[nodiscard]] std::string public_key() const { return vapid_.public_key(); }

  /// Any thread may call what this gives, even after the sender has gone. The queue is then read
  /// on the next tick, behind whatever the store is writing.
  [[nodiscard]] std::function<void()> waker() const;

 private:
  /// For retries, and for what another node has left.
  static constexpr std::chrono::seconds poll_period{1};
  static constexpr std::chrono::minutes log_period{1};

  Task<> look(bool has_news);
  Task<> claim_due(bool has_news);
  void send(const Claim& claim);
  Task<> settle(Claim claim, Verdict verdict);
  void log_failure(const Claim& claim, const http_client::Outcome& outcome);

  Services& services_;
  Vapid vapid_;  // the courier's thread signs with it
  std::shared_ptr<std::atomic<bool>> has_news_ = std::make_shared<std::atomic<bool>>(false);
  bool is_looking_ = false;
  queue::Load load_;
  std::map<std::string, Time> last_logged_;      // by service
  std::optional<http_client::Courier> courier_;  // from the first push
};

}  // namespace taflhall::server::push
