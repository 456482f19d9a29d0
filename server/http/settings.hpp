#pragma once

#include <vector>

#include "server/http/address.hpp"

namespace taflhall::http {

struct Settings {
  std::string base_path;  // "/tafl", or empty
  std::vector<AddressRange> trusted_proxies;
  std::vector<std::string> allowed_origins;
  bool has_quotas = true;
  std::size_t max_connections = 20'000;
};

}  // namespace taflhall::http
