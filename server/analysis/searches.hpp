#pragma once

#include <unordered_map>

#include "server/search_pool/search_pool.hpp"
#include "server/sessions/session.hpp"

namespace taflhall::server {

/// Each connection's one search of some kind. Unsubscribing calls it off.
class Searches final : public Topic {
 public:
  /// Calls off the one before. What it returns is set by the time that the session is gone.
  SearchPool::Cancel begin(Session& session) {
    session.unsubscribe(*this);
    const bool is_open = session.subscribe(*this);
    auto cancel = std::make_shared<std::atomic<bool>>(!is_open);
    if (is_open) running_.emplace(&session, cancel);
    return cancel;
  }

 private:
  void on_unsubscribed(Session& session) override { *running_.extract(&session).mapped() = true; }

  std::unordered_map<const Session*, SearchPool::Cancel> running_;
};

}  // namespace taflhall::server
