#include "server/push/crypto.hpp"

#include <stdexcept>

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/param_build.h>
#include <openssl/rand.h>
#include <sodium.h>

namespace taflhall::server::push {
namespace {

void insist(int status) {
  if (status > 0) return;
  ERR_clear_error();
  throw std::runtime_error("OpenSSL has failed");
}

template <class T>
auto owned(T* made, void (*release)(T*)) {
  insist(made != nullptr ? 1 : 0);
  return std::unique_ptr<T, void (*)(T*)>(made, release);
}

const unsigned char* in(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}
unsigned char* out(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }
int length(std::string_view bytes) { return static_cast<int>(bytes.size()); }

/// Null if the point is not on the curve. `scalar` may be null.
std::shared_ptr<EVP_PKEY> import_key(std::string_view point, const BIGNUM* scalar) {
  const auto builder = owned(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
  insist(OSSL_PARAM_BLD_push_utf8_string(builder.get(), OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0));
  insist(OSSL_PARAM_BLD_push_octet_string(builder.get(), OSSL_PKEY_PARAM_PUB_KEY, point.data(),
                                          point.size()));
  if (scalar != nullptr)
    insist(OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_PRIV_KEY, scalar));
  const auto parameters = owned(OSSL_PARAM_BLD_to_param(builder.get()), OSSL_PARAM_free);
  const auto context = owned(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), EVP_PKEY_CTX_free);
  insist(EVP_PKEY_fromdata_init(context.get()));
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameters.get()) <= 0)
    ERR_clear_error();
  return {key, EVP_PKEY_free};
}

}  // namespace

std::string random_bytes(std::size_t count) {
  std::string bytes(count, '\0');
  insist(RAND_bytes(out(bytes), length(bytes)));
  return bytes;
}

std::string derive(std::string_view salt, std::string_view secret, std::string_view purpose,
                   std::size_t count) {
  const auto context = owned(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
  insist(EVP_PKEY_derive_init(context.get()));
  insist(EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()));
  insist(EVP_PKEY_CTX_set1_hkdf_salt(context.get(), in(salt), length(salt)));
  insist(EVP_PKEY_CTX_set1_hkdf_key(context.get(), in(secret), length(secret)));
  insist(EVP_PKEY_CTX_add1_hkdf_info(context.get(), in(purpose), length(purpose)));
  std::string derived(count, '\0');
  insist(EVP_PKEY_derive(context.get(), out(derived), &count));
  return derived;
}

std::string seal(std::string_view key, std::string_view nonce, std::string_view plaintext) {
  constexpr int tag_bytes = 16;
  const auto context = owned(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  insist(EVP_EncryptInit_ex(context.get(), EVP_aes_128_gcm(), nullptr, in(key), in(nonce)));
  std::string sealed(plaintext.size() + tag_bytes, '\0');
  unsigned char* tag = out(sealed) + plaintext.size();
  int count = 0;
  insist(EVP_EncryptUpdate(context.get(), out(sealed), &count, in(plaintext), length(plaintext)));
  insist(EVP_EncryptFinal_ex(context.get(), tag, &count));
  insist(EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, tag_bytes, tag));
  return sealed;
}

Key Key::from_seed(std::string_view seed) {
  // About one number in four billion is out of range.
  for (int round = 0;; ++round) {
    if (auto key = from_scalar(derive("P-256", seed, std::to_string(round), scalar_bytes)))
      return std::move(*key);
  }
}

std::optional<Key> Key::from_scalar(std::string_view scalar) {
  const auto curve = owned(EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1), EC_GROUP_free);
  const auto number = owned(BN_bin2bn(in(scalar), length(scalar), nullptr), BN_clear_free);
  if (BN_is_zero(number.get()) != 0 || BN_cmp(number.get(), EC_GROUP_get0_order(curve.get())) >= 0)
    return std::nullopt;
  const auto product = owned(EC_POINT_new(curve.get()), EC_POINT_free);
  insist(EC_POINT_mul(curve.get(), product.get(), number.get(), nullptr, nullptr, nullptr));
  std::string point(point_bytes, '\0');
  insist(
      static_cast<int>(EC_POINT_point2oct(curve.get(), product.get(), POINT_CONVERSION_UNCOMPRESSED,
                                          out(point), point.size(), nullptr)));
  auto key = import_key(point, number.get());
  insist(key ? 1 : 0);
  return Key(std::move(key), point);
}

std::optional<Key> Key::from_point(std::string_view point) {
  if (point.size() != point_bytes || point.front() != POINT_CONVERSION_UNCOMPRESSED)
    return std::nullopt;
  auto key = import_key(point, nullptr);
  return key ? std::optional(Key(std::move(key), point)) : std::nullopt;
}

std::string Key::agree_with(const Key& peer) const {
  const auto context = owned(EVP_PKEY_CTX_new(key_.get(), nullptr), EVP_PKEY_CTX_free);
  insist(EVP_PKEY_derive_init(context.get()));
  insist(EVP_PKEY_derive_set_peer(context.get(), peer.key_.get()));
  std::size_t count = scalar_bytes;
  std::string shared(count, '\0');
  insist(EVP_PKEY_derive(context.get(), out(shared), &count));
  return shared;
}

std::string Key::sign(std::string_view message) const {
  const auto context = owned(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  insist(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key_.get()));
  std::size_t count = EVP_PKEY_get_size(key_.get());
  std::string der(count, '\0');
  insist(EVP_DigestSign(context.get(), out(der), &count, in(message), message.size()));
  const unsigned char* cursor = in(der);
  const auto parts =
      owned(d2i_ECDSA_SIG(nullptr, &cursor, static_cast<long>(count)), ECDSA_SIG_free);
  std::string signature(2 * scalar_bytes, '\0');
  insist(BN_bn2binpad(ECDSA_SIG_get0_r(parts.get()), out(signature), scalar_bytes));
  insist(BN_bn2binpad(ECDSA_SIG_get0_s(parts.get()), out(signature) + scalar_bytes, scalar_bytes));
  return signature;
}

}  // namespace taflhall::server::push
