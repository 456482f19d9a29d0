#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Ids, tokens and their hashes, from libsodium.
namespace taflhall {

/// Twelve letters and digits: 60 bits, too many to guess.
std::string random_id();

/// The same id for the same arguments, and unguessable without `secret`.
std::string derived_id(std::string_view secret, std::string_view owner, std::string_view key);

bool is_well_formed_id(std::string_view text);

std::string random_token();

/// A token is 256 random bits, so a fast hash hides it as well as a slow one would.
std::string hash_token(std::string_view token);

/// Argon2id, which is slow on purpose: keep these two off the network thread. Nullopt if there is
/// no memory for it.
std::optional<std::string> hash_password(std::string_view password);
bool is_password(std::string_view password, const std::string& hash);

/// Without padding, though that is accepted.
std::string to_base64url(std::string_view bytes);
std::optional<std::string> from_base64url(std::string_view text);

bool flip_coin();
std::uint32_t random_number();

}  // namespace taflhall
