#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct evp_pkey_st;

/// What Web Push needs of OpenSSL. Strings hold bytes, and a failure throws a runtime_error.
namespace taflhall::server::push {

std::string random_bytes(std::size_t count);

/// HKDF with SHA-256.
std::string derive(std::string_view salt, std::string_view secret, std::string_view purpose,
                   std::size_t count);

/// AES-128-GCM: the ciphertext, and then its tag.
std::string seal(std::string_view key, std::string_view nonce, std::string_view plaintext);

/// A key on the curve P-256.
class Key {
 public:
  static constexpr std::size_t scalar_bytes = 32;
  static constexpr std::size_t point_bytes = 65;

  /// A pair, which is always the same for the same `seed`.
  static Key from_seed(std::string_view seed);
  /// A pair, or nullopt if the number is out of the curve's range.
  static std::optional<Key> from_scalar(std::string_view scalar);
  /// A public key alone, or nullopt unless this is an uncompressed point on the curve.
  static std::optional<Key> from_point(std::string_view point);

  [[nodiscard]] const std::string& point() const { return point_; }

  /// ECDH.
  [[nodiscard]] std::string agree_with(const Key& peer) const;
  /// ES256, as a JWT has it: r and then s.
  [[nodiscard]] std::string sign(std::string_view message) const;

 private:
  Key(std::shared_ptr<evp_pkey_st> key, std::string_view point)
      : key_(std::move(key)), point_(point) {}

  std::shared_ptr<evp_pkey_st> key_;
  std::string point_;
};

}  // namespace taflhall::server::push
