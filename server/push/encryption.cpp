#include "server/push/encryption.hpp"

#include <stdexcept>

#include "server/secrets/secrets.hpp"

namespace taflhall::server::push {

std::optional<Recipient> Recipient::read(std::string_view p256dh, std::string_view auth) {
  constexpr std::size_t secret_bytes = 16;
  auto secret = from_base64url(auth).value_or("");
  auto key = Key::from_point(from_base64url(p256dh).value_or(""));
  if (!key || secret.size() != secret_bytes) return std::nullopt;
  return Recipient{std::move(*key), std::move(secret)};
}

std::string encrypt(std::string_view plaintext, const Recipient& recipient) {
  constexpr std::size_t salt_bytes = 16;
  return encrypt(plaintext, recipient, Key::from_seed(random_bytes(Key::scalar_bytes)),
                 random_bytes(salt_bytes));
}

std::string encrypt(std::string_view plaintext, const Recipient& recipient, const Key& sender,
                    std::string_view salt) {
  using namespace std::string_literals;
  if (plaintext.size() > max_plaintext_bytes) throw std::runtime_error("it is too long");
  const std::string keys = "WebPush: info\0"s + recipient.key.point() + sender.point();
  const std::string secret = derive(recipient.secret, sender.agree_with(recipient.key), keys, 32);
  const std::string key = derive(salt, secret, "Content-Encoding: aes128gcm\0"s, 16);
  const std::string nonce = derive(salt, secret, "Content-Encoding: nonce\0"s, 12);

  const std::string record_size = "\x00\x00\x10\x00"s;  // 4,096
  constexpr char ends_last_record = 2;
  return std::string(salt) + record_size + static_cast<char>(Key::point_bytes) + sender.point() +
         seal(key, nonce, std::string(plaintext) + ends_last_record);
}

}  // namespace taflhall::server::push
