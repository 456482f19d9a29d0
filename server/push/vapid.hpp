#pragma once

#include <map>

#include "server/push/crypto.hpp"
#include "server/time/time.hpp"

namespace taflhall::server::push {

/// RFC 8292: how a push service knows that a push is from the server that a browser subscribed to.
class Vapid {
 public:
  /// The key follows from the store's secret. So every node has the same one, and it goes wherever
  /// the data goes. A change to how it follows would end every subscription.
  Vapid(std::string_view store_secret, std::string contact)
      : key_(Key::from_seed("vapid " + std::string(store_secret))), contact_(std::move(contact)) {}

  /// In base64url. Any thread may ask.
  [[nodiscard]] std::string public_key() const;

  /// The value of an Authorization header. It is kept, since Apple asks that one be made no more
  /// than once an hour.
  std::string authorization(const std::string& origin, Time now);

 private:
  static constexpr std::chrono::hours lifetime{12};
  static constexpr std::size_t max_kept = 256;

  struct Kept {
    Time made;
    std::string value;
  };

  Key key_;
  std::string contact_;
  std::map<std::string, Kept> kept_;
};

}  // namespace taflhall::server::push
