#pragma once

#include "server/services/services.hpp"

namespace taflhall::server {

/// The addresses that each account was last used from, as keyed hashes.
class KnownAddresses {
 public:
  static constexpr std::int64_t kept_by_account = 20;

  explicit KnownAddresses(const Services& services);

  Task<> add(const std::string& account, const std::string& address);
  /// Writes nothing if it is known.
  Task<> add_if_new(std::string account, std::string address);
  Task<bool> contains(const std::string& account, const std::string& address);

 private:
  const Services& services_;
};

}  // namespace taflhall::server
