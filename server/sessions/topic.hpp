#pragma once

#include <unordered_set>

#include "server/link/link.hpp"

namespace taflhall::server {

class Session;

/// Something that a connection can subscribe to, such as a game or the lobby.
class Topic {
 protected:
  ~Topic() = default;

 private:
  friend Session;

  /// The session has unsubscribed or closed, and must be forgotten.
  virtual void on_unsubscribed(Session& session) = 0;
};

/// A topic whose subscribers all get the same frames.
class Broadcast final : public Topic {
 public:
  [[nodiscard]] std::size_t size() const { return subscribers_.size(); }
  void add(Session& session);
  void send(const SharedFrame& frame) const;

 private:
  void on_unsubscribed(Session& session) override { subscribers_.erase(&session); }

  std::unordered_set<Session*> subscribers_;
};

}  // namespace taflhall::server
