#pragma once

#include "clients/cli/base/time.hpp"
#include "protocol/json.hpp"

namespace taflhall::cli {

using Ticket = std::int64_t;

/// The requests that have had no reply yet. Each is sent again after a reconnection or a "not
/// now", so only requests that are safe to repeat belong here.
class Outbox {
 public:
  static constexpr std::size_t max_requests = 256;  // a bot has many games at once
  static constexpr int max_retries = 5;

  /// The ticket goes out as the request's id.
  Ticket add(protocol::Request request);

  /// The frames to send now, oldest first.
  std::vector<std::string> take_due(Instant time);
  Instant next_due() const;

  /// False if the reply only says "not now", and the request will go again.
  bool settle(Ticket ticket, const protocol::Event& reply, Instant time);

  void resend_all();

 private:
  struct Entry {
    protocol::Request request;
    Instant due;  // never, while it is on its way
    int retries = 0;
  };

  std::map<Ticket, Entry> entries_;
  Ticket last_ticket_ = 0;
};

/// With a key, a request that is sent again after a lost connection takes effect only once.
std::string random_key();

/// Whether the same request may succeed a little later.
bool is_transient(const protocol::Error& error);

}  // namespace taflhall::cli
