#pragma once

#include <atomic>
#include <set>

#include "server/async/background_thread.hpp"
#include "server/mail/letter.hpp"
#include "server/mail/smtp_url.hpp"

namespace taflhall::server::mail {

/// Hands letters to the operator's mail server, one at a time, on a thread of its own.
class Smtp {
 public:
  static constexpr std::chrono::seconds max_wait{30};  // to connect, and for each reply
  static constexpr std::chrono::seconds max_time{60};  // for a letter

  /// The settings must have no fault.
  Smtp(const Settings& settings, const Post& post);
  /// Abandons a letter that is on its way.
  ~Smtp();

  Task<Delivery> send(Letter letter);

 private:
  class Conversation;

  Delivery deliver(const Letter& letter);

  SmtpUrl server_;
  Sender sender_;
  std::string last_fault_;  // the thread's own, so that an outage is logged once
  std::atomic<bool> is_stopping_ = false;
  std::mutex mutex_;
  std::set<int> sockets_;  // that libcurl has open
  BackgroundThread thread_;
};

}  // namespace taflhall::server::mail
