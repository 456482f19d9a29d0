#pragma once

#include "server/notices/notices.hpp"
#include "server/push/sender.hpp"
#include "server/services/quota.hpp"

namespace taflhall::server {

/// Web Push: brings a notice to the browsers of a player who is not following its game.
class Pushes {
 public:
  Pushes(Services& services, Notices& notices);

 private:
  Task<protocol::PushKey> tell_key(const Actor& actor, const protocol::GetPushKey& request);
  Task<protocol::Ok> subscribe(const Actor& actor, const protocol::PushSubscribe& request);
  Task<protocol::Ok> unsubscribe(const Actor& actor, const protocol::PushUnsubscribe& request);

  Services& services_;
  push::Sender sender_{services_};
  Quota new_subscriptions_{
      services_, {20, std::chrono::minutes(1)}, {"error.too_many_push_subscriptions"}};
};

}  // namespace taflhall::server
