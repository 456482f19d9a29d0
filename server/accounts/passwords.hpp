#pragma once

#include "server/accounts/known_addresses.hpp"
#include "server/async/background_thread.hpp"
#include "server/services/quota.hpp"

namespace taflhall::server {

/// Checks and hashes passwords, under their quotas. Each of these throws a Refusal if it cannot.
class Passwords {
 public:
  static constexpr std::size_t min_characters = 8;
  static constexpr std::size_t max_characters = 256;
  /// One character may have any number of accents.
  static constexpr std::size_t max_bytes = 4096;
  static constexpr std::size_t max_queued = 64;
  static constexpr Rate hashes_by_address{60, std::chrono::seconds(10)};
  /// At one account, from one address or one signed-in device.
  static constexpr Rate tries_by_source{10, std::chrono::minutes(1)};
  /// At one account, from all the addresses that have never signed in to it.
  static constexpr Rate tries_by_strangers{40, std::chrono::seconds(30)};

  Passwords(const Services& services, KnownAddresses& known) : services_(services), known_(known) {}

  Task<std::string> hash_new(const Actor& actor, const std::string& password);

  /// The account that has this name and password.
  Task<store::PlayerRecord> authenticate(const Actor& actor, const std::string& name,
                                         const std::string& password);

  /// Keeps the actor's address apart from strangers' from now on.
  Task<> trust(const Actor& actor, const std::string& account);

 private:
  Task<> spend_try(const Actor& actor, const std::string& account);

  const Services& services_;
  KnownAddresses& known_;
  Quota hashes_{services_, hashes_by_address, {"error.too_many_passwords"}};

  // Apart, so that strangers cannot fill the table that owners are counted in.
  Quota owners_tries_{services_, tries_by_source, {"error.too_many_password_tries"}};
  Quota strangers_tries_{services_, tries_by_source, {"error.too_many_password_tries"}};
  Quota all_strangers_tries_{services_, tries_by_strangers, {"error.too_many_password_tries"}};
  // One at a time, since Argon2id takes 64 MiB and tens of milliseconds.
  BackgroundThread thread_{services_.post, max_queued};
};

Refusal wrong_password();

}  // namespace taflhall::server
