#pragma once

#include <vector>

#include "server/site/address.hpp"

namespace taflhall::site {

struct Settings {
  std::string base_path;  // "/tafl", or empty
  std::vector<AddressRange> trusted_proxies;
  std::vector<std::string> allowed_origins;
  bool has_quotas = true;
  std::size_t max_connections = 20'000;
};

}  // namespace taflhall::site
