#pragma once

#include "server/push/crypto.hpp"

/// RFC 8291: a message that only one browser can read.
namespace taflhall::server::push {

/// What fits the 4,096 bytes that every push service must take.
inline constexpr std::size_t max_plaintext_bytes = 3993;

struct Recipient {
  /// From a subscription's two keys in base64url. Nullopt if either is not what it should be.
  static std::optional<Recipient> read(std::string_view p256dh, std::string_view auth);

  Key key;
  std::string secret;
};

/// A body in the `aes128gcm` coding.
std::string encrypt(std::string_view plaintext, const Recipient& recipient);

/// The same with a given key and salt, which must never be used for another message.
std::string encrypt(std::string_view plaintext, const Recipient& recipient, const Key& sender,
                    std::string_view salt);

}  // namespace taflhall::server::push
