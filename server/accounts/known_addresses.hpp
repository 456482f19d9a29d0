#pragma once

#include "server/services/services.hpp"

namespace taflhall::server {

/// The addresses that each account was last used from, as keyed hashes.
class KnownAddresses {
 public:
  static constexpr std::int64_t kept_by_account = 20;

  explicit KnownAddresses(const Services& services);

  Task<> add(const std::string& account, const std::string& address);
  /// As `add`, but at most once a day, so that reconnecting seldom costs a write.
  Task<> note_use(std::string account, std::string address);
  Task<bool> contains(const std::string& account, const std::string& address, Time used_since = {});

 private:
  const Services& services_;
};

}  // namespace taflhall::server
