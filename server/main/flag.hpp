#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/services/settings.hpp"

namespace taflhall {

/// Stores a flag's value, and returns what the value must be if it is not that.
using Reader = std::function<std::optional<std::string>(const std::string&)>;

struct Flag {
  std::string name;
  std::string value_name;
  std::string usual;
  std::string help;
  Reader read;
};

/// Those that fix what an admin could otherwise set.
std::vector<Flag> site_flags(server::Settings& settings);

}  // namespace taflhall
