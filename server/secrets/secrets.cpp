#include "server/secrets/secrets.hpp"

#include <array>
#include <stdexcept>

#include <sodium.h>

namespace taflhall {
namespace {

constexpr std::string_view id_alphabet = "0123456789abcdefghjkmnpqrstvwxyz";  // Crockford's base 32
constexpr std::size_t id_length = 12;

using Bytes = std::array<unsigned char, crypto_generichash_BYTES>;

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium cannot start.");
}

Bytes random_bytes() {
  start_sodium();
  Bytes bytes;
  randombytes_buf(bytes.data(), bytes.size());
  return bytes;
}

Bytes blake2b(std::string_view text, std::string_view key) {
  start_sodium();
  Bytes hash;
  crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size(), reinterpret_cast<const unsigned char*>(key.data()),
                     std::min<std::size_t>(key.size(), crypto_generichash_KEYBYTES_MAX));
  return hash;
}

std::string to_id(const Bytes& bytes) {
  std::string id;
  for (std::size_t i = 0; i < id_length; ++i) id += id_alphabet[bytes[i] % id_alphabet.size()];
  return id;
}

std::string to_hex(const Bytes& bytes) {
  std::array<char, 2 * sizeof(Bytes) + 1> text{};
  return sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
}

}  // namespace

std::string random_id() { return to_id(random_bytes()); }

std::string derived_id(std::string_view secret, std::string_view owner, std::string_view key) {
  return to_id(blake2b(std::string(owner) + ':' + std::string(key), secret));
}

bool is_well_formed_id(std::string_view text) {
  return text.size() == id_length && text.find_first_not_of(id_alphabet) == std::string_view::npos;
}

std::string random_token() { return to_hex(random_bytes()); }

std::string hash_token(std::string_view token) { return to_hex(blake2b(token, {})); }

std::optional<std::string> hash_password(std::string_view password) {
  start_sodium();
  std::array<char, crypto_pwhash_argon2id_STRBYTES> hash{};
  const int status = crypto_pwhash_argon2id_str(hash.data(), password.data(), password.size(),
                                                crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                                                crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE);
  return status == 0 ? std::optional<std::string>(hash.data()) : std::nullopt;
}

bool is_password(std::string_view password, const std::string& hash) {
  start_sodium();
  return crypto_pwhash_argon2id_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::string to_base64url(std::string_view bytes) {
  std::string text(
      sodium_base64_encoded_len(bytes.size(), sodium_base64_VARIANT_URLSAFE_NO_PADDING), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), sodium_base64_VARIANT_URLSAFE_NO_PADDING);
  text.pop_back();
  return text;
}

std::optional<std::string> from_base64url(std::string_view text) {
  text = text.substr(0, text.find_last_not_of('=') + 1);
  std::string bytes(text.size(), '\0');
  std::size_t count = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                        text.size(), nullptr, &count, nullptr,
                        sodium_base64_VARIANT_URLSAFE_NO_PADDING) != 0)
    return std::nullopt;
  bytes.resize(count);
  return bytes;
}

bool flip_coin() { return random_number() % 2 == 0; }

std::uint32_t random_number() {
  start_sodium();
  return randombytes_random();
}

}  // namespace taflhall
