#include "server/site/target.hpp"

#include "core/notation/scan.hpp"

namespace taflhall::site {

Target::Target(std::string_view target) : path(target.substr(0, target.find('?'))) {
  if (path.size() < target.size()) query = target.substr(path.size() + 1);
}

std::optional<std::string_view> Target::after(std::string_view prefix) const {
  return path.starts_with(prefix) ? std::optional(path.substr(prefix.size())) : std::nullopt;
}

std::optional<std::string_view> Target::parameter(std::string_view name) const {
  for (const auto pair : core::scan::split(query, "&")) {
    const auto key = pair.substr(0, pair.find('='));
    if (key == name) return pair.substr(std::min(key.size() + 1, pair.size()));
  }
  return std::nullopt;
}

}  // namespace taflhall::site
