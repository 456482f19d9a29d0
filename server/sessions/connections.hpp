#pragma once

#include "server/sessions/session.hpp"

namespace taflhall::server {

/// Every open connection, whether or not it has said hello.
class Connections {
 public:
  explicit Connections(Services& services) : services_(services) {
    services.operations.add(this, &Connections::ping);
  }

  std::shared_ptr<LinkListener> accept(Link& link, std::string address) {
    auto session = std::make_shared<Session>(link, std::move(address), services_);
    everyone_.add(*session);
    return session;
  }

  [[nodiscard]] std::size_t size() const { return everyone_.size(); }

  void send_to_all(const protocol::Event& event) const {
    everyone_.send(share(protocol::to_json(event)));
  }

  Task<protocol::Pong> ping(const Actor& /*actor*/, const protocol::Ping& /*request*/) {
    co_return {};
  }

 private:
  Services& services_;
  Broadcast everyone_;
};

}  // namespace taflhall::server
